package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each of a scene's cast a home, where it stands unless it is told otherwise: those who are
 * yet to come as well, so that room is left for them.
 */
final class Homes {
  /** A larger cast is left in a row, which bounds the work. */
  private static final int MOST = 8;

  private static final int ROUNDS = 12;
  private static final double GRAIN = 20;

  /**
   * A slide's panel starts at this share of a wide stage, and people keep so far from any slide.
   */
  private static final double PANEL = 0.45;

  private static final double AIR = 60;

  /**
   * The weights of standing before a door or a table, and before a slide, which would send one
   * hurrying aside.
   */
  private static final double IN_THE_WAY = 2;

  private static final double BEFORE_A_SLIDE = 40;

  private final SetFloor floor;
  private final List<Player> cast;
  private final Dealings dealings;
  private final List<Grouping.Zone> zones = new ArrayList<>();
  private Grouping.@Nullable Zone slideZone;

  /** With {@code slides}, it leaves room for those. */
  Homes(SetFloor floor, List<Player> cast, Dealings dealings, boolean slides) {
    this.floor = floor;
    this.cast = cast;
    this.dealings = dealings;
    floor
        .door()
        .filter(door -> dealings.hasTraffic())
        .ifPresent(
            door ->
                zones.add(
                    new Grouping.Zone(
                        door.x() - door.width() / 2, door.x() + door.width() / 2, 0, IN_THE_WAY)));
    if (slides && floor.isWide()) {
      floor
          .all(Spot.Kind.SCREEN)
          .filter(Spot::takesSlides)
          .findFirst()
          .map(
              screen ->
                  new Grouping.Zone(
                      screen.x() - screen.width() / 2 - AIR,
                      screen.x() + screen.width() / 2 + AIR,
                      screen.depth() + screen.bottom() - AIR,
                      BEFORE_A_SLIDE))
          .or(
              () ->
                  Optional.of(
                          new Grouping.Zone(
                              PANEL * floor.width - AIR,
                              Double.POSITIVE_INFINITY,
                              0,
                              BEFORE_A_SLIDE))
                      .filter(panel -> cast.size() <= 2))
          .ifPresent(
              zone -> {
                zones.add(zone);
                slideZone = zone;
              });
    }
  }

  /**
   * Returns where one goes who stands on an open mark, and would have to step aside for a slide: to
   * the side with fewer people.
   */
  Optional<Double> clearOfSlides(Player who) {
    who.settleHere();
    return Optional.ofNullable(slideZone)
        .filter(
            zone ->
                who.rest == Player.Rest.STANDING
                    && who.spot != null
                    && !floor.serves(who.spot)
                    && zone.intrusion(who) > AIR)
        .map(
            zone ->
                zone.right() + 2 * who.room < floor.width
                        && floor
                                .others(who)
                                .mapToDouble(other -> Math.signum(other.x - who.x))
                                .sum()
                            < 0
                    ? zone.right() + who.room - AIR / 2
                    : zone.left() - who.room + AIR / 2)
        .map(x -> floor.roomFor(who, x));
  }

  Dealings dealings() {
    return dealings;
  }

  /** Finds homes for some, round the others. */
  void plan(List<Player> loose) {
    inRow(loose);
    if (cast.size() > MOST) {
      return;
    }
    Grouping grouping = grouping();
    for (int round = 0; round < ROUNDS; round++) {
      double before = grouping.cost();
      shift(loose, grouping, 0);
      loose.forEach(who -> shift(List.of(who), grouping, 0));
      for (int i = 0; i < loose.size(); i++) {
        for (Player other : loose.subList(0, i)) {
          swap(loose.get(i), other, grouping);
        }
      }
      if (grouping.cost() >= before) {
        break;
      }
    }
  }

  /** Returns where one stops who comes in now, as the others may have moved since the plan. */
  double arrival(Player who) {
    floor.others(who).forEach(Player::settleHere);
    who.post = null;
    rehouse(who, 0);
    return floor.roomFor(who, who.home);
  }

  /**
   * Moves someone's home to where it is best now, with a toll on each pixel, and returns what that
   * saves.
   */
  double rehouse(Player who, double toll) {
    return cast.size() <= MOST ? shift(List.of(who), grouping(), toll) : 0;
  }

  /** Nobody stands in front of a table that is in use. */
  private Grouping grouping() {
    Stream<Grouping.Zone> tables =
        floor
            .all(Spot.Kind.SURFACE)
            .filter(
                table ->
                    cast.stream()
                        .anyMatch(
                            who ->
                                who.post != null
                                    && (table.station().equals(who.post.name())
                                        || floor.seatsAt(table).anyMatch(who.post::equals))))
            .map(
                table ->
                    new Grouping.Zone(
                        table.x() - table.width() / 2 + 70,
                        table.x() + table.width() / 2 - 70,
                        0,
                        IN_THE_WAY));
    return new Grouping(floor, cast, dealings, Stream.concat(zones.stream(), tables).toList());
  }

  /** The last to come are nearest to their way in. */
  private void inRow(List<Player> loose) {
    List<Player> row =
        loose.stream()
            .sorted(
                Comparator.comparingDouble(
                    who ->
                        dealings.coming(who.persona)
                            * Math.signum(
                                floor.wayIn(dealings.way(who.persona), 0) - floor.width / 2)))
            .toList();
    double needed = 2 * row.stream().mapToDouble(who -> who.room).sum();
    double gap =
        Math.min(
            floor.talking(),
            (floor.width - 2 * SetFloor.MARGIN - needed) / Math.max(1, row.size() - 1));
    double edge = (floor.width - needed - gap * (row.size() - 1)) / 2;
    for (Player who : row) {
      who.home = edge + who.room;
      edge += 2 * who.room + gap;
    }
  }

  /**
   * Moves some together to wherever they cost least, with a toll on each pixel, and returns what
   * that saves.
   */
  private double shift(List<Player> some, Grouping grouping, double toll) {
    double[] homes = some.stream().mapToDouble(who -> who.home).toArray();
    double leftmost =
        some.stream().mapToDouble(who -> who.clearance(who.rest) - who.home).max().orElse(0);
    double rightmost =
        some.stream()
            .mapToDouble(who -> floor.width - who.clearance(who.rest) - who.home)
            .min()
            .orElse(0);
    double best = 0;
    double before = grouping.cost();
    double least = before;
    for (double by = GRAIN * Math.ceil(leftmost / GRAIN); by <= rightmost; by += GRAIN) {
      move(some, homes, by);
      double cost = grouping.cost() + toll * Math.abs(by);
      if (cost < least - 1e-9) {
        least = cost;
        best = by;
      }
    }
    move(some, homes, best);
    return before - least;
  }

  private static void move(List<Player> some, double[] from, double by) {
    for (int i = 0; i < from.length; i++) {
      some.get(i).home = from[i] + by;
    }
  }

  private static void swap(Player one, Player other, Grouping grouping) {
    double before = grouping.cost();
    List<Player> both = List.of(one, other);
    double[] homes = {one.home, other.home};
    move(both, new double[] {other.home, one.home}, 0);
    if (grouping.cost() >= before - 1e-9) {
      move(both, homes, 0);
    }
  }
}
