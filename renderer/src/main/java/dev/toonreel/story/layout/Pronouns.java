package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out who a script's directions call "she" and who "he". */
public final class Pronouns {
  private static final Pattern ANY =
      Pattern.compile("(?i)\\b(?:(she|her|herself)|he|him|his|himself)\\b");

  /** Those that are the subject's own. After "to" or "with", "her" is someone else. */
  private static final Pattern OWN =
      Pattern.compile(
          "\\b(?:(his|himself)|herself|(?<!of |from | to | at |with )her(?= (?!an?\\b|the\\b|to\\b|and\\b|some\\b)\\p{Ll}))\\b");

  private static final Map<String, String> GIVEN_NAMES = Words.table("given-names");
  private static final Set<String> WOMEN = Words.row("traits", "she");
  private static final Set<String> MEN = Words.row("traits", "he");

  private final Company company;
  private final Map<Persona, Integer> votesForShe = new LinkedHashMap<>();

  /** For each pronoun, those who were last named when it first stood, the likeliest first. */
  private final Map<Company.Pronoun, List<Persona>> candidates =
      new EnumMap<>(Company.Pronoun.class);

  /**
   * For each pronoun, all who had been named when it first stood. It cannot mean one who is yet to
   * come.
   */
  private final Map<Company.Pronoun, Set<Persona>> present = new EnumMap<>(Company.Pronoun.class);

  private final Set<Persona> met = new HashSet<>();

  Pronouns(Company company) {
    this.company = company;
  }

  /**
   * Reads a sentence.
   *
   * @param subject who it is about, if that is clear
   * @param lately those named in it, then those who last acted or spoke
   */
  void read(Span sentence, @Nullable Persona subject, List<Persona> lately) {
    met.addAll(lately);
    Matcher any = sentence.matcher(ANY);
    if (!any.find()) {
      return;
    }
    boolean she = any.group(1) != null;
    // In "the fox chased her", she is anyone but the fox.
    boolean object = any.group().matches("(?i)him|her") && !sentence.has(OWN);
    candidates.putIfAbsent(
        she ? Company.Pronoun.SHE : Company.Pronoun.HE,
        object ? lately.stream().skip(1).toList() : lately);
    present.computeIfAbsent(
        she ? Company.Pronoun.SHE : Company.Pronoun.HE, first -> Set.copyOf(met));
    Matcher own = sentence.matcher(OWN);
    boolean opens = any.start() == sentence.start() && any.group().matches("(?i)s?he");
    // In "Marisol stops behind his chair" the chair is another's, so a name that tells is believed.
    if (subject != null
        && (opens || own.find())
        && (told(company, subject).isEmpty() || (!opens && own.group().endsWith("self")))) {
      votesForShe.merge(subject, (opens ? she : own.group(1) == null) ? 1 : -1, Integer::sum);
    }
  }

  /**
   * Tells the company. A pronoun that fits nobody else is that of the nearest one whose own is
   * unknown.
   */
  void settle() {
    votesForShe.forEach(
        (who, votes) -> {
          if (votes != 0 && company.pronoun(who).isEmpty()) {
            company.call(who, votes > 0 ? Company.Pronoun.SHE : Company.Pronoun.HE);
          }
        });
    candidates.forEach(
        (pronoun, near) -> {
          if (present.getOrDefault(pronoun, met).stream()
              .noneMatch(who -> known(who).equals(Optional.of(pronoun)))) {
            near.stream()
                .filter(who -> known(who).isEmpty() && !company.narrates(who))
                .findFirst()
                .ifPresent(who -> company.call(who, pronoun));
          }
        });
  }

  private Optional<Company.Pronoun> known(Persona who) {
    return company.pronoun(who).or(() -> told(company, who));
  }

  /** Returns the pronoun that someone's name or description gives. */
  public static Optional<Company.Pronoun> told(Company company, Persona who) {
    List<String> name = List.of(Words.key(who.name()).replace(".", "").split(" ", -1));
    Stream<String> described =
        company.description(who).stream()
            .flatMap(words -> Tells.words(words).stream())
            .filter(
                word -> !word.matches("his|her") && (WOMEN.contains(word) || MEN.contains(word)));
    return of(Stream.concat(name.stream(), described).toList());
  }

  /** Returns the pronoun that words give. A word such as "king" beats a given name. */
  static Optional<Company.Pronoun> of(List<String> words) {
    return Stream.concat(
            words.stream()
                .map(word -> WOMEN.contains(word) ? "she" : MEN.contains(word) ? "he" : ""),
            words.stream().map(word -> GIVEN_NAMES.getOrDefault(Words.bare(word), "")))
        .filter(sex -> sex.matches("s?he"))
        .findFirst()
        .map(sex -> sex.equals("she") ? Company.Pronoun.SHE : Company.Pronoun.HE);
  }

  /** Returns the pronoun of a sentence's subject, where it has "her beak" or "himself". */
  static Optional<Company.Pronoun> own(Span sentence) {
    Matcher own = sentence.matcher(OWN);
    return own.find()
        ? Optional.of(own.group(1) == null ? Company.Pronoun.SHE : Company.Pronoun.HE)
        : Optional.empty();
  }
}
