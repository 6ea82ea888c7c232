package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import java.util.List;

/**
 * Prices a way of standing the cast of a scene, as the camera would see it. Lengths count in
 * hundreds of stage pixels.
 */
final class Grouping {
  private static final double UNIT = 100;

  /** Costs of a length, by its square. */
  private static final double OFF_STAGE = 400;

  private static final double OVERLAP = 40;

  private static final double CRAMPED = 1.2;
  private static final double ESTRANGED = 0.4;
  private static final double AT_THE_EDGE = 2;
  private static final double OFF_CENTRE = 0.15;

  /** Costs of a fault. */
  private static final double BEHIND_A_BACK = 8;

  private static final double WALKING_ROUND = 25;

  private static final double BETWEEN_TALKERS = 2;
  private static final double CROSSING = 2.5;
  private static final double PARTED = 4;

  /** The cost of a length of an entrance, during which nothing is said. */
  private static final double WALKING = 0.25;

  /** A shot cannot leave the stage, so it is lopsided for one within this share of an edge. */
  private static final double EDGE = 0.2;

  /**
   * A stretch of the floor that those who are taller than some height keep off, at a cost of its
   * own.
   */
  record Zone(double left, double right, double height, double weight) {
    double intrusion(Player who) {
      return who.height <= height
          ? 0
          : Math.max(0, Math.min(who.home + who.room - left, right - who.home + who.room));
    }
  }

  private final SetFloor floor;
  private final List<Player> cast;
  private final Dealings dealings;
  private final List<Zone> zones;
  private final double[][] ties;
  private final boolean[][] meetings;

  Grouping(SetFloor floor, List<Player> cast, Dealings dealings, List<Zone> zones) {
    this.floor = floor;
    this.cast = cast;
    this.dealings = dealings;
    this.zones = zones;
    this.ties = new double[cast.size()][cast.size()];
    this.meetings = new boolean[cast.size()][cast.size()];
    for (int i = 0; i < cast.size(); i++) {
      for (int j = 0; j < cast.size(); j++) {
        meetings[i][j] = i != j && dealings.meet(cast.get(i).persona, cast.get(j).persona);
        ties[i][j] = meetings[i][j] ? dealings.tie(cast.get(i).persona, cast.get(j).persona) : 0;
      }
    }
  }

  /** Returns the cost of everybody being at home. */
  double cost() {
    double cost = 0;
    for (int i = 0; i < cast.size(); i++) {
      cost += alone(cast.get(i)) + entrance(i);
      for (int j = 0; j < i; j++) {
        cost += meetings[i][j] ? pair(i, j) : 0;
      }
    }
    return cost;
  }

  private static double squared(double length) {
    return length <= 0 ? 0 : length * length / (UNIT * UNIT);
  }

  private double alone(Player who) {
    double off = Math.abs(who.home - floor.width / 2);
    double cost =
        (who.speaks ? 1 : 0.1)
            * (AT_THE_EDGE * squared(off - (0.5 - EDGE) * floor.width)
                + OFF_CENTRE * squared(off) / cast.size());
    cost += OFF_STAGE * squared(off + who.clearance(who.rest) - floor.width / 2);
    for (Zone zone : zones) {
      cost += zone.weight() * squared(zone.intrusion(who));
    }
    return cost;
  }

  private double pair(int i, int j) {
    Player one = cast.get(i);
    Player other = cast.get(j);
    double gap =
        Math.abs(one.home + one.offset() - other.home - other.offset())
            - one.spread()
            - other.spread();
    // Those with nothing to say to each other still belong in one picture.
    double cost =
        OVERLAP * squared(-gap)
            + CRAMPED * squared(floor.talking() - gap)
            + (0.03 + ties[i][j]) * ESTRANGED * squared(gap - floor.talking());
    if (hasBehind(one, other) || hasBehind(other, one)) {
      cost +=
          BEHIND_A_BACK * (0.15 + ties[i][j])
              + (dealings.touch(one.persona, other.persona) ? WALKING_ROUND : 0);
    }
    for (int k = 0; k < cast.size(); k++) {
      if (meetings[i][k] && meetings[j][k] && isBetween(cast.get(k).home, one.home, other.home)) {
        cost += BETWEEN_TALKERS * ties[i][j];
      }
    }
    return cost;
  }

  private static boolean hasBehind(Player who, Player other) {
    return who.post != null
        && who.post.facing() == (other.home < who.home ? Spot.Facing.RIGHT : Spot.Facing.LEFT);
  }

  private static boolean isBetween(double x, double one, double other) {
    return (x - one) * (x - other) < 0;
  }

  private double entrance(int index) {
    Player who = cast.get(index);
    if (dealings.coming(who.persona) == 0) {
      return 0;
    }
    double from = floor.wayIn(dealings.way(who.persona), who.home);
    double cost = WALKING * Math.abs(who.home - from) / UNIT;
    for (int i = 0; i < cast.size(); i++) {
      Player other = cast.get(i);
      if (meetings[index][i]
          && dealings.coming(other.persona) < dealings.coming(who.persona)
          && isBetween(other.home, from, who.home)) {
        cost += other.post == null ? CROSSING : CROSSING / 3;
      }
      if (i < index
          && dealings.arriveTogether(who.persona, other.persona)
          && floor.wayIn(dealings.way(other.persona), other.home) != from) {
        cost += PARTED;
      }
    }
    return cost;
  }
}
