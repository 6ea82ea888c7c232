package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the one person behind several spellings: MARA, Mara Okafor, Dr. Okafor. */
final class Namesakes {
  private static final Set<String> NARRATORS = Words.row("labels", "narrator");
  private static final Set<String> VOICES = Words.row("labels", "voice");
  private static final Set<String> KIN = Words.row("labels", "kin");
  private static final Pattern ARTICLE =
      Pattern.compile("^(?:the|an?|his|her|le|la|el|der|die) (?=\\S\\S)");
  private static final Pattern JOINT =
      Pattern.compile("(?i) *+(?:,(?: and )?|[&+]|/(?!O\\b)) *+| (?:and|y|et|und|e) ");
  private static final Pattern TITLE =
      Pattern.compile(
          "mrs?|ms|miss|dr|doctor|prof|professor|sir|lady|lord|don|dona|herr|frau|captain|chief");
  private static final Map<String, String> SHORT =
      Map.of(
          "docteur",
          "dr",
          "doktor",
          "dr",
          "doctor",
          "dr",
          "professor",
          "prof",
          "capt",
          "captain",
          "sgt",
          "sergeant",
          "fr",
          "frau",
          "hr",
          "herr",
          "sra",
          "senora",
          "mme",
          "madame");

  private Namesakes() {}

  static String key(Span name) {
    String key = ARTICLE.matcher(Words.key(name.name())).replaceFirst("");
    return NARRATORS.contains(key) ? "narrator" : key;
  }

  static boolean isNarrator(String key) {
    String bare = Words.bare(key).replaceFirst(" \\d+$", "");
    return NARRATORS.contains(bare)
        || VOICES.contains(bare)
        || bare.matches("(?:n|narrator|nar)\\d");
  }

  /** Returns the names of "Ada, Bob & Cy". */
  static List<Span> parts(Span names) {
    return names.split(JOINT);
  }

  private static List<String> words(String key) {
    return Stream.of(Words.bare(key).split(" ", -1))
        .map(word -> SHORT.getOrDefault(word, word))
        .toList();
  }

  /** Tells whether one name is part of another, and the rest does not make someone else of it. */
  static boolean isShortFor(String part, String whole) {
    List<String> few = new ArrayList<>(words(part));
    List<String> more = new ArrayList<>(words(whole));
    if (few.size() > 1
        && !more.contains(few.get(0))
        && few.get(0).matches("dr|prof|captain|chief")) {
      few.remove(0);
    }
    if (!more.containsAll(few)) {
      return false;
    }
    more.removeAll(few);
    return more.stream()
        .noneMatch(word -> KIN.contains(word) || word.matches("\\d+|[a-z]|.*'s|of"));
  }

  /** Tells whether a label is someone's initials or, as printed plays have it, first letters. */
  static boolean isAbbreviation(String part, String whole, boolean printed) {
    String initials =
        words(whole).stream()
            .filter(word -> !word.isEmpty() && !TITLE.matcher(word).matches())
            .map(word -> word.substring(0, 1))
            .collect(Collectors.joining());
    return part.length() > 1
        && (part.equals(initials)
            || (printed
                && words(part).stream()
                    .allMatch(
                        start -> words(whole).stream().anyMatch(word -> word.startsWith(start)))));
  }

  /** Returns the single words by which directions may call someone with a longer name. */
  static List<String> shortNames(Persona who) {
    List<String> words = List.of(who.name().split(" ", -1));
    return words.size() < 2 || !words.stream().allMatch(word -> word.matches("\\p{Lu}.*|the"))
        ? List.of()
        : Stream.of(words.get(0), words.get(words.size() - 1))
            .map(Words::key)
            .filter(
                word ->
                    word.length() > 2
                        && !word.equals("the")
                        && !KIN.contains(word)
                        && !TITLE.matcher(word).matches())
            .toList();
  }

  /** Returns a name as subtitles show it: MRS. PELL as Mrs. Pell, barb as Barb. */
  static String shown(Span name) {
    String typed =
        name.name()
            .replaceFirst("^(\\p{Lu}\\S++)(?<=,) (\\p{Lu}\\p{Ll}.*)", "$2 $1")
            .replaceFirst("(?<=\\p{L})[,\\p{So}\\p{Sk}\\x{fe0f}\\x{200d} ]++$", "")
            .replaceFirst("^(?i:an?|his|her) (?=\\S\\S)", "");
    if (key(name).equals("narrator")) {
      return "Narrator";
    } else if (name.typed().contains("${")) {
      return typed;
    }
    return Pattern.compile("\\p{L}[\\p{L}\\p{M}]*+")
        .matcher(typed)
        .replaceAll(word -> recased(word.group(), word.start() == 0, typed));
  }

  private static String recased(String word, boolean first, String name) {
    String lower = word.toLowerCase(Locale.ROOT);
    boolean acronym =
        word.matches("(?!MRS?$|DR$|MS$|ST$)[B-DF-HJ-NP-TV-XZ]{2,4}|AI|CEO|CFO|CTO|IT|II|III");
    int second = word.offsetByCodePoints(0, 1);
    if ((word.matches("[ST]") && name.matches(".*['’][ST]\\b.*"))
        || (word.matches("ST|ND|RD|TH") && name.matches(".*\\d" + word + ".*"))) {
      return lower;
    } else if (word.equals(word.toUpperCase(Locale.ROOT)) && !acronym) {
      return word.substring(0, second) + word.substring(second).toLowerCase(Locale.ROOT);
    }
    return word.equals(lower) && (first || name.matches("(?:mrs?|ms|dr)\\b.*"))
        ? word.substring(0, second).toUpperCase(Locale.ROOT) + word.substring(second)
        : word;
  }

  /** Tells whether a name is that of one of several: Baby Bear, or Germ #2. */
  static boolean isOfKind(String name, String kind) {
    String bare = name.replaceFirst(" #?\\d+$", "");
    return !name.equals(kind) && (bare.equals(kind) || bare.endsWith(" " + kind));
  }
}
