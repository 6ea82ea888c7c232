package dev.toonreel.story.looks;

import dev.toonreel.story.words.Words;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a word can tell of someone; traits.txt has the words for each. */
enum Trait {
  SHE,
  HE,
  CHILD,
  TEEN,
  ELDER,
  ADULT,
  SLIM,
  HEAVY,
  SMALL,
  TALL,
  SHAVEN,
  UNSEEN,
  SILENT,
  TITLE,
  HUMAN,
  KEEPER,
  SURNAME,
  ASIDE,
  BROAD;

  private static final Map<String, Set<Trait>> BY_WORD = new HashMap<>();

  static {
    Words.rows("traits")
        .forEach(
            (trait, words) ->
                words.forEach(
                    word ->
                        BY_WORD
                            .computeIfAbsent(word, each -> EnumSet.noneOf(Trait.class))
                            .add(valueOf(trait.toUpperCase(Locale.ROOT)))));
  }

  static Set<Trait> of(String words) {
    return BY_WORD.getOrDefault(words, Set.of());
  }

  boolean isIn(String words) {
    return of(words).contains(this);
  }

  /** Before a noun such a word is no role: a giant turnip is no giant. */
  static boolean isSize(String words) {
    return TALL.isIn(words) || SMALL.isIn(words);
  }
}
