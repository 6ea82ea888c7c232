package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Words;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what directions tell of people: "OWEN (30s)", "Nell the snail", "scratches his beard".
 */
final class Introductions {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+");
  private static final Pattern AFTER_NAME =
      Pattern.compile(
          "\\(([^()]{1,300}+)\\)|, *+((?:(?:early |mid-?|late )?\\d\\d?s?\\b|an? )[^,.;()]{0,80}+(?:, *+an? [^,.;()]{1,80}+)?)|(the \\p{Ll}++)(?=[,.]|$| \\p{Ll}+s\\b)");
  private static final Pattern BEFORE_NAME =
      Pattern.compile("\\b((?i:an?) (?:[\\p{Ll}-]++ ){0,3}?[\\p{Ll}-]++)(?:,| named| called)?$");
  private static final Pattern OWN =
      Pattern.compile(
          "\\b(?:(his|himself)|herself|(?<!of |from |to |at |with )her(?= (?!an?\\b|the\\b|to\\b|and\\b|some\\b)\\p{Ll}))\\b");

  private static final Pattern WEARING =
      Pattern.compile(
          "\\b(?:wearing|dressed in|in(?= an? )) (?:(?!\\b(?:his|her|s?he)\\b)[^,.;()]){1,60}+");
  private static final Map<String, String> GIVEN_NAMES = Words.table("given-names");

  private final Company company;
  private final Set<Persona> seen = new HashSet<>();
  private final Map<Persona, Integer> votesForShe = new LinkedHashMap<>();

  private Introductions(Company company) {
    this.company = company;
  }

  static void read(Screenplay play) {
    Introductions reader = new Introductions(play.cast());
    for (Element element : play.elements()) {
      if (element instanceof Direction direction) {
        reader.direction(direction.words(), null);
      } else if (element instanceof Screenplay.Cue cue && cue.header() == Header.CAMERA) {
        reader.direction(cue.value(), null);
      } else if (element instanceof Speech speech
          && play.layout() == Layout.PROSE
          && play.cast().narrates(speech.who().get(0))) {
        reader.direction(speech.text(), null);
      } else if (element instanceof Speech speech && speech.who().size() == 1) {
        speech.brackets().forEach(bracket -> reader.direction(bracket, speech.who().get(0)));
      }
    }
    reader.votesForShe.forEach(
        (who, votes) -> {
          if (votes != 0 && play.cast().pronoun(who).isEmpty()) {
            play.cast().call(who, votes > 0 ? Company.Pronoun.SHE : Company.Pronoun.HE);
          }
        });
  }

  private void direction(Span words, @Nullable Persona speaker) {
    Persona subject = speaker;
    for (Span sentence : words.sentences()) {
      List<Persona> named = names(sentence);
      String first = Tells.words(sentence).stream().findFirst().orElse("");
      if (first.matches("s?he")) {
        vote(subject, first.equals("she"));
        continue;
      }
      subject = named.size() == 1 ? named.get(0) : named.isEmpty() ? speaker : null;
      Matcher own = sentence.matcher(OWN);
      // In "Marisol stops behind his chair" the chair is another's, so a name that tells is
      // believed.
      if (own.find() && subject != null && (own.group().endsWith("self") || !tellsSex(subject))) {
        vote(subject, own.group(1) == null);
      }
      Matcher clothes = sentence.matcher(WEARING);
      if (clothes.find()) {
        List<Persona> before = names(sentence.upTo(clothes.start()));
        if (!before.isEmpty() && !seen.contains(before.get(before.size() - 1))) {
          company.describe(before.get(before.size() - 1), sentence.group(clothes, 0));
        }
      }
      seen.addAll(named);
    }
  }

  private static boolean tellsSex(Persona who) {
    return Stream.of(Words.key(who.name()).split(" ", -1))
        .map(GIVEN_NAMES::get)
        .anyMatch(sex -> "she".equals(sex) || "he".equals(sex));
  }

  private void vote(@Nullable Persona who, boolean she) {
    if (who != null) {
      votesForShe.merge(who, she ? 1 : -1, Integer::sum);
    }
  }

  /** Returns those that a sentence names, and describes each that has no description yet. */
  private List<Persona> names(Span sentence) {
    List<Span> words = sentence.all(WORD).limit(200).toList();
    Set<Persona> named = new LinkedHashSet<>();
    for (int first = 0; first < words.size(); first++) {
      for (int last = Math.min(words.size() - 1, first + 2); last >= first; last--) {
        Span name = words.get(first).through(words.get(last));
        Optional<Persona> who = company.find(name.typed());
        if (who.isPresent()) {
          named.add(who.get());
          describe(who.get(), sentence.upTo(name.start()), name, sentence.from(name.end()));
          first = last;
          break;
        }
      }
    }
    return List.copyOf(named);
  }

  private void describe(Persona who, Span before, Span name, Span after) {
    if (!company.description(who).isEmpty() || !Character.isUpperCase(name.first())) {
      return;
    }
    Matcher follows = after.matcher(AFTER_NAME);
    Matcher leads = before.from(Math.max(before.start(), before.end() - 80)).matcher(BEFORE_NAME);
    if (follows.lookingAt()) {
      company.describe(
          who, after.group(follows, follows.start(1) >= 0 ? 1 : follows.start(2) >= 0 ? 2 : 3));
    } else if (leads.find()
        && (Tells.isCapitals(name) || before.shape().matches("(?s).* (?:named|called)"))) {
      company.describe(who, before.group(leads, 1));
    }
  }
}
