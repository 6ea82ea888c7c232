package dev.toonreel.story.looks;

import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Picks from the pools of looks.txt. Each choice follows from the seed by itself, so a word more in
 * a description changes no other.
 *
 * @param attempt 0 gives the look that a name has in any script, and others vary it
 */
record Lottery(String seed, int attempt) {
  private static final Map<String, List<String>> POOLS = Words.rows("looks");
  private static final String NOTHING = "-";

  static List<String> pool(String name) {
    return POOLS.getOrDefault(name, List.of());
  }

  Optional<String> pick(String pool) {
    return pick(pool, pool(pool));
  }

  Optional<String> pick(String choice, List<String> from) {
    return from.isEmpty()
        ? Optional.empty()
        : Optional.of(
                from.get(
                    new SplittableRandom(31L * (seed + "/" + choice).hashCode() + attempt)
                        .nextInt(from.size())))
            .filter(each -> !each.equals(NOTHING));
  }
}
