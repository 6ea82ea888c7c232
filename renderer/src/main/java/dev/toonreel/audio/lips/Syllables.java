package dev.toonreel.audio.lips;

import dev.toonreel.audio.lips.Syllable.Break;
import dev.toonreel.puppet.rig.Mouth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into syllables by spelling alone, which is near enough for gibberish and lips. */
public final class Syllables {
  private static final Pattern WORD_AND_SIGNS = Pattern.compile("([A-Za-z1-5]++)([ ,.!?]*+)");

  /** A y is a vowel unless one follows it. */
  private static final Pattern NUCLEUS =
      Pattern.compile("[1-5]|[aeiou]++(?:y(?![aeiou1-5]))?|y(?![aeiou1-5])");

  /** The e of "make" and "jumped", but not of "the", "little" or "wanted". */
  private static final Pattern SILENT_E =
      Pattern.compile(
          "(?<=[aeiouy][^aeiouy]|[aeiouy][^aeiouy][^aeiouyl])(?:e|(?<![dt])ed|(?<![cghsxz])es)$");

  /** Words that English passes over; in other languages, short words stand in for them. */
  private static final Set<String> WEAK =
      Set.of(
          "about", "been", "could", "from", "have", "into", "should", "than", "that", "their",
          "them", "then", "they", "this", "were", "will", "with", "would", "your");

  private static final List<Vowel> VOWELS = List.of(Vowel.A, Vowel.E, Vowel.I, Vowel.O, Vowel.U);
  private static final int LONGEST_WEAK = 3;

  /** Where words run on without spaces, a stress comes this often. */
  private static final int STRESS_EVERY = 4;

  private Syllables() {}

  /** Returns none for text without words or symbols, though a bare ? or ! is one syllable. */
  public static List<Syllable> of(String text) {
    String spelt = Romanizer.spell(text);
    List<Syllable> syllables = new ArrayList<>();
    for (Matcher word = WORD_AND_SIGNS.matcher(spelt); word.find(); ) {
      Break after = breakOf(word.group(2));
      addWord(
          word.group(1),
          word.end() == spelt.length() ? after.stronger(Break.STOP) : after,
          syllables);
    }
    if (syllables.isEmpty() && breakOf(spelt).compareTo(Break.STOP) > 0) {
      addWord("ho", breakOf(spelt), syllables);
    }
    return syllables;
  }

  private static Break breakOf(String signs) {
    return signs.contains("?")
        ? Break.QUESTION
        : signs.contains("!")
            ? Break.EXCLAMATION
            : signs.contains(".") ? Break.STOP : signs.contains(",") ? Break.COMMA : Break.WORD;
  }

  private static void addWord(String typed, Break after, List<Syllable> syllables) {
    String lower = typed.toLowerCase(Locale.ROOT);
    String word = lower.equals("i") ? "a" : SILENT_E.matcher(lower).replaceFirst("");
    List<MatchResult> nuclei = NUCLEUS.matcher(word).results().toList();
    double stress = stress(typed, lower, after);
    if (nuclei.isEmpty()) {
      syllables.add(
          new Syllable(Onset.of(word.charAt(0)), Vowel.U, word.endsWith("m"), stress, after));
    }
    for (int i = 0; i < nuclei.size(); i++) {
      boolean last = i + 1 == nuclei.size();
      MatchResult nucleus = nuclei.get(i);
      String before = word.substring(i == 0 ? 0 : nuclei.get(i - 1).end(), nucleus.start());
      syllables.add(
          new Syllable(
              onset(before),
              vowel(nucleus.group()),
              last && Onset.of(word.charAt(word.length() - 1)).mouth == Mouth.A,
              i == 0 || (i % STRESS_EVERY == 0 && !last) ? stress : 0,
              last ? after : Break.NONE));
    }
  }

  private static double stress(String typed, String lower, Break after) {
    boolean shouted = typed.length() > 1 && typed.chars().allMatch(Character::isUpperCase);
    if (shouted || after == Break.EXCLAMATION) {
      return 1;
    }
    double weight = 0.45 + 0.03 * Math.min(10, lower.length());
    if (after.endsPhrase()) {
      return weight + 0.1;
    }
    return lower.length() <= LONGEST_WEAK || WEAK.contains(lower) ? 0 : weight;
  }

  /** Of a cluster, closed lips show most, and otherwise the first letter is heard most. */
  private static Onset onset(String consonants) {
    if (consonants.isEmpty()) {
      return Onset.NONE;
    }
    return consonants
        .replace("ph", "f")
        .replace("ch", "s")
        .chars()
        .mapToObj(letter -> Onset.of((char) letter))
        .min(Comparator.comparing(onset -> onset.mouth != Mouth.A))
        .orElseThrow();
  }

  private static Vowel vowel(String letters) {
    return switch (letters) {
      case "ee", "ea", "ie", "y" -> Vowel.I;
      case "oo", "ou", "ew" -> Vowel.U;
      case "ai", "ay" -> Vowel.E;
      default -> VOWELS.get("aeiou12345".indexOf(letters.charAt(0)) % VOWELS.size());
    };
  }
}
