package dev.toonreel.tools.catalog;

import java.util.List;
import dev.toonreel.source.Names;
import dev.toonreel.puppet.move.MoveInfo;
import java.util.function.Predicate;
/** Which of a site's bodies play a move on its page. A few stand for the rest, so that a site does not grow as moves times bodies. */
final class Panel {
 /** These take turns for those on two legs, so that the pages show much of the cast. */
 private static final List<String> LEADS = List.of("woman", "fox", "boy", "man", "bear", "girl", "rabbit", "person", "robot");
 private static final List<String> OTHER_SETS = List.of("dog", "monster");

 private Panel() {}

 /** Returns a body of each set, those that the move names, and the user's own. A variant gets the panel of the move that it varies. */
 static Predicate<Listing> of(MoveInfo move) {
   String plain = move.id().replaceFirst("_(twos|fours|legless)$", "");
   String lead = LEADS.get(Math.floorMod(plain.hashCode(), LEADS.size()));
   return body -> !body.file().isEmpty() || body.id().equals(lead) || OTHER_SETS.contains(body.id()) || Names.find(body.id(), move.about().suits()).isPresent();
 }
}
