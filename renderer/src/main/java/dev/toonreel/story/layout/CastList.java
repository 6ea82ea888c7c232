package dev.toonreel.story.layout;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a plain script's cast list, and warns of speakers outside it that may be slips. */
final class CastList {
  private static final Pattern ENTRY = Pattern.compile("(?:\\([^()]*+\\)?|(?! and )[^,;\\n(])++");
  private static final Pattern LEAD_IN = Pattern.compile("(?:and|[-*•]) ++");
  private static final Pattern PARTS = Pattern.compile("([^()\\[\\]:]++)(?:\\(([^()]*+)\\))?+\\.?");
  private static final Map<String, String> NEAR_HEADERS = Words.table("near-headers");
  private static final List<String> MAIN_HEADERS = List.of("Title", "Place", "Cast", "Caption");

  final Company company = new Company();
  private final Set<Persona> listed = new HashSet<>();
  private final Vocabulary vocabulary;
  private final Diagnostics diagnostics;

  private final Function<Span, Optional<String>> fullNames;

  /** Whether an entry was not understood. */
  boolean garbled;

  CastList(
      Vocabulary vocabulary, Function<Span, Optional<String>> fullNames, Diagnostics diagnostics) {
    this.fullNames = fullNames;
    this.vocabulary = vocabulary;
    this.diagnostics = diagnostics;
  }

  boolean lists(Span name) {
    return name.length() <= Company.LONGEST_NAME
        && company.find(name.name()).filter(listed::contains).isPresent();
  }

  /** Reads the value of a {@code Cast:} header. */
  void read(Span cast) {
    for (Span entry : cast.all(ENTRY).toList()) {
      Matcher leadIn = entry.matcher(LEAD_IN);
      list(leadIn.lookingAt() ? entry.from(leadIn.end()) : entry);
    }
  }

  private void list(Span entry) {
    Matcher parts = entry.bounded().matcher(PARTS);
    if (!parts.matches() || entry.group(parts, 1).isEmpty()) {
      String why = Names.quoted(entry.text()) + " is not understood, and is left out of the cast";
      String fix = "write a name, then any words for it in round brackets: Noor (kid)";
      diagnostics.warning("not-understood", entry.at(), why, fix);
      garbled = true;
      return;
    }
    Span name = entry.group(parts, 1);
    Persona persona = company.add(name);
    String quoted = Names.quoted(persona.name());
    if (!listed.add(persona)) {
      String why = quoted + " is in the cast already, so both entries describe one actor";
      diagnostics.warning("cast-twice", name.at(), why, "give one of them another name");
    }
    if (Header.named(name.shape()).filter(header -> !header.yieldsToCast()).isPresent()) {
      String why = quoted + " is a header, so this actor can have no lines";
      diagnostics.warning("header-as-name", name.at(), why, "choose another name");
    }
    if (parts.start(2) >= 0) {
      company.describe(persona, entry.group(parts, 2));
    }
  }

  /** Returns who has this name, and casts one who is new. */
  Persona speaker(Span name) {
    // Cat and Cat Lady are two.
    fullNames
        .apply(name)
        .filter(
            full ->
                Stream.of(Words.key(full).split(" ", -1))
                    .allMatch(word -> vocabulary.body(word).isEmpty()))
        .flatMap(company::find)
        .ifPresent(who -> company.alias(name.name(), who));
    if (company.find(name.name()).isEmpty() && vocabulary.body(Words.key(name.name())).isEmpty()) {
      String warning =
          Names.quoted(name.name()) + " is not in the cast, so it becomes a new speaker";
      doubt(name)
          .map(fix -> fix + " If it is a speaker, list it under Cast:")
          .ifPresent(fix -> diagnostics.warning("new-speaker", name.at(), warning, fix));
    }
    return company.add(name);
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
        company.all().stream()
            .filter(each -> each.name().length() >= (listed.contains(each) ? 3 : 6))
            .map(Persona::name);
    String prose = "if these are words to be said, put a name and a colon before them.";
    return Stream.concat(names, MAIN_HEADERS.stream())
        .filter(other -> isSlip(key, Words.key(other)))
        .findFirst()
        .map(other -> "did you mean \"" + other + "\"?")
        .or(() -> Optional.of(prose).filter(fix -> name.shape().matches("(\\S+ +){2,}\\p{Ll}+")));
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
}
