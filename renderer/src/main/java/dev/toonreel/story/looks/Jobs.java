package dev.toonreel.story.looks;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Knows a job by its last word, whether or not the wardrobe has a role for it. */
public final class Jobs {
  /** Each word that ends job titles, with the role whose clothes suit them. */
  private static final Map<String, String> ENDINGS = Words.table("jobs");

  /** Dictionary kinds of people at work, the most telling first, each with such a role or none. */
  private static final List<Map.Entry<String, String>> KINDS =
      List.of(
          Map.entry("health professional", "doctor"),
          Map.entry("scientist", "scientist"),
          Map.entry("educator", "teacher"),
          Map.entry("musician", "musician"),
          Map.entry("athlete", "athlete"),
          Map.entry("craftsman", "carpenter"),
          Map.entry("merchant", "shopkeeper"),
          Map.entry("administrator", "manager"),
          Map.entry("businessperson", "executive"),
          Map.entry("worker", ""),
          Map.entry("professional", ""),
          Map.entry("expert", ""),
          Map.entry("creator", ""),
          Map.entry("entertainer", ""),
          Map.entry("writer", ""),
          Map.entry("official", ""));

  /** The dictionary also has famous people by their surnames, few of which end so. */
  private static final Pattern AGENT =
      Pattern.compile(".{2,}(?:er|or|ist|ian|ant|ent|ary|ee|ic|ive|man|wright|smith)");

  private Jobs() {}

  public static boolean isJob(String noun) {
    return outfit(noun).isPresent();
  }

  /**
   * Returns the role whose clothes suit a job, or an empty one for everyday clothes; nothing if it
   * is no job.
   */
  static Optional<String> outfit(String noun) {
    return Optional.ofNullable(ENDINGS.get(noun))
        .map(role -> role.equals("-") ? "" : role)
        .or(
            () ->
                KINDS.stream()
                    .filter(
                        kind ->
                            AGENT.matcher(noun).matches()
                                && Trait.of(noun).isEmpty()
                                && Things.named(noun).filter(thing -> !thing.alive()).isEmpty()
                                && WordNet.NOUNS.isA(noun, "person")
                                && WordNet.NOUNS.isA(noun, kind.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst());
  }
}
