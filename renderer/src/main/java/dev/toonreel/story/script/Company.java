package dev.toonreel.story.script;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Everyone in a script: those under {@code Cast:}, then the other speakers as they first speak. */
final class Company {
  private static final Pattern ENTRY = Pattern.compile("(?:\\([^()]*+\\)?|(?! and )[^,;\\n(])++");
  private static final Pattern LEAD_IN = Pattern.compile("(?:and|[-*•]) ++");
  private static final Pattern PARTS = Pattern.compile("([^()\\[\\]:]++)(?:\\(([^()]*+)\\))?+\\.?");
  private static final Pattern WORD = Pattern.compile("[^ \\n,;]++");
  private static final int LONGEST_NAME = 200;

  /** Labels that people expect to be headers, with the one to use. */
  private static final Map<String, String> NEAR_HEADERS =
      Words.table(
          "Place: scene, setting, location, background",
          "Cast: characters, actors",
          "Caption: subtitle, text",
          "#: author, date, note, notes, props, fps");

  private static final List<String> MAIN_HEADERS = List.of("Title", "Place", "Cast", "Caption");

  private final Map<String, Member> members = new LinkedHashMap<>();
  private final Diagnostics diagnostics;
  private int entries;

  Company(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  List<Member> members() {
    return List.copyOf(members.values());
  }

  Optional<Member> find(String key) {
    return Optional.ofNullable(members.get(key));
  }

  boolean declares(Span name) {
    return name.length() <= LONGEST_NAME
        && find(Words.key(name.name())).filter(member -> member.declared).isPresent();
  }

  /** Reads the value of a {@code Cast:} header. */
  void declare(Span cast) {
    cast.all(ENTRY)
        .forEach(
            entry -> {
              Matcher leadIn = entry.matcher(LEAD_IN);
              declareOne(leadIn.lookingAt() ? entry.from(leadIn.end()) : entry);
            });
  }

  private void declareOne(Span entry) {
    if (++entries > Limits.ACTORS) {
      throw tooMany(entry);
    }
    Matcher parts = entry.bounded().matcher(PARTS);
    if (!parts.matches() || entry.group(parts, 1).isEmpty()) {
      diagnostics.warning(
          "not-understood",
          entry.at(),
          Names.quoted(entry.text()) + " is not understood, and is left out of the cast",
          "write a name, then any words for it in round brackets: Noor (kid)");
      return;
    }
    Span name = entry.group(parts, 1);
    Member member = add(name);
    if (member.declared) {
      diagnostics.warning(
          "cast-twice",
          name.at(),
          Names.quoted(member.name) + " is in the cast already, so both entries describe one actor",
          "give one of them another name");
    }
    if (Header.named(name.shape()).filter(header -> !header.yieldsToCast()).isPresent()) {
      diagnostics.warning(
          "header-as-name",
          name.at(),
          Names.quoted(member.name) + " is a header, so this actor can have no lines",
          "choose another name");
    }
    member.declared = true;
    if (parts.start(2) >= 0) {
      entry.group(parts, 2).all(WORD).forEach(member.description::add);
    }
  }

  /** Returns who has this name, and casts one who is new. */
  Member speaker(Span name, Vocabulary vocabulary) {
    return find(Words.key(name.name()))
        .orElseGet(
            () -> {
              if (vocabulary.body(Words.key(name.name())).isEmpty()) {
                doubt(name)
                    .ifPresent(
                        fix ->
                            diagnostics.warning(
                                "new-speaker",
                                name.at(),
                                Names.quoted(name.name())
                                    + " is not in the cast, so it becomes a new speaker",
                                fix + " If it is a speaker, list it under Cast:"));
              }
              return add(name);
            });
  }

  /** Returns why a new speaker may be a slip. */
  private Optional<String> doubt(Span name) {
    String key = Words.key(name.name());
    String header = NEAR_HEADERS.get(key);
    if (header != null) {
      return Optional.of(
          header.equals("#")
              ? "there is no such header; a remark starts with #."
              : "did you mean \"" + header + "\"?");
    }
    // Short names are often alike on purpose (Tim and Tom), so they count only against a cast list.
    Stream<String> names =
        members.values().stream()
            .filter(each -> each.name.length() >= (each.declared ? 3 : 6))
            .map(each -> each.name);
    String[] words = name.shape().split(" +", -1);
    return Stream.concat(names, MAIN_HEADERS.stream())
        .filter(other -> isSlip(key, Words.key(other)))
        .findFirst()
        .map(other -> "did you mean \"" + other + "\"?")
        .or(
            () ->
                words.length > 2 && words[words.length - 1].matches("\\p{Ll}+")
                    ? Optional.of(
                        "if these are words to be said, put a name and a colon before them.")
                    : Optional.empty());
  }

  /** Guard 1 and Guard 2 are no slip, nor are Twin A and Twin B. */
  private static boolean isSlip(String typed, String known) {
    return Math.abs(typed.length() - known.length()) <= 1
        && Names.slips(typed, known) == 1
        && !unnumbered(typed).equals(unnumbered(known));
  }

  private static String unnumbered(String key) {
    return key.replaceFirst("( \\p{L}| ?\\d+)$", "");
  }

  private Member add(Span span) {
    String name = span.name();
    if (Words.key(name).isEmpty() || name.length() > LONGEST_NAME) {
      throw InputException.of(
          "bad-name",
          span.at(),
          Names.quoted(name) + " cannot be a name",
          "a name has from 1 to 200 characters");
    }
    Member member = members.computeIfAbsent(Words.key(name), key -> new Member(name, span.at()));
    if (members.size() > Limits.ACTORS) {
      throw tooMany(span);
    }
    return member;
  }

  private static InputException tooMany(Span last) {
    return InputException.of("limit", last.at(), "the cast is past the limit of 1,000 actors");
  }
}
