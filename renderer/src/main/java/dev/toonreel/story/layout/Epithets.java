package dev.toonreel.story.layout;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.story.looks.Jobs;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells words that say who or what someone is, such as "the security lead", from any others. */
final class Epithets {
  static final Pattern PRONOUNS =
      Pattern.compile("(?i)(?:s?he|they) ?/ ?(?:her|him|they|them)(?: ?/ ?\\p{L}++)?");

  private static final Set<String> ASIDE = Words.row("traits", "aside");

  private static final Set<String> GIVEN_NAMES = Words.table("given-names").keySet();

  private Epithets() {}

  /** Tells whether words name a job: "HR manager". */
  static boolean isJob(Span words) {
    List<String> all = Tells.words(words);
    return !all.isEmpty()
        && all.size() <= 8
        && !Tells.isDoing(all.get(0))
        && !Tells.isManner(words)
        && !ASIDE.contains(all.get(0))
        && Jobs.isJob(head(words));
  }

  /** Tells whether words name a kind of animal: "the fastest bug in the garden". */
  static boolean isCreature(Span words) {
    return Stream.of("animal", "robot").anyMatch(kind -> WordNet.NOUNS.isA(head(words), kind));
  }

  /** Tells whether words name a person by sex or age: "a little girl". */
  static boolean isPerson(Span words) {
    return head(words).matches("girl|boy|woman|man|lady|kids?|child|children|teenager|old");
  }

  /** Tells whether words name any person or animal. */
  static boolean isSomeone(Span words) {
    return isPerson(words) || isJob(words) || isCreature(words);
  }

  /** Returns the noun that the words are about: the last before "in", "who" and their kin. */
  private static String head(Span words) {
    return Tells.words(words).stream()
        .takeWhile(word -> !ASIDE.contains(word) && !word.matches("and|but|here|today|ever"))
        .reduce("", (first, second) -> second);
  }

  static boolean isGivenName(String key) {
    return GIVEN_NAMES.contains(Words.bare(key));
  }
}
