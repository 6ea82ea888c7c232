package dev.toonreel.tools.catalog;

import dev.toonreel.library.Pack;
import dev.toonreel.puppet.move.MoveInfo;
import dev.toonreel.source.Names;
import java.util.List;
import java.util.function.Predicate;

/**
 * Which of a site's bodies play a move on its page. A few stand for the rest, so that a site does
 * not grow as moves times bodies.
 */
final class Panel {
  /** These take turns for those on two legs, so that the pages show much of the cast. */
  private static final List<String> LEADS =
      List.of("woman", "fox", "boy", "man", "bear", "girl", "rabbit", "person", "robot");

  private static final List<String> OTHER_SETS = List.of("dog", "monster");

  private Panel() {}

  /**
   * Returns a body of each set (of two sets for built-in poses, which look alike on all), those
   * that the move names, and the user's own.
   */
  static Predicate<Listing> of(Pack pack, MoveInfo move) {
    String plain = move.id().replaceFirst("_(twos|fours|legless)$", "");
    String lead = LEADS.get(Math.floorMod(plain.hashCode(), LEADS.size()));
    List<String> others =
        pack.builtIn() && move.poses().glided() && plain.equals(move.id())
            ? List.of(OTHER_SETS.get(Math.floorMod(plain.hashCode(), OTHER_SETS.size())))
            : OTHER_SETS;
    return body ->
        !body.file().isEmpty()
            || body.id().equals(lead)
            || others.contains(body.id())
            || Names.find(body.id(), move.about().suits()).isPresent();
  }
}
