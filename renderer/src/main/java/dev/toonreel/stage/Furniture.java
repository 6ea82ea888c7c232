package dev.toonreel.stage;

import dev.toonreel.library.Place;
import dev.toonreel.library.place.Spot;
import dev.toonreel.story.world.World;
import dev.toonreel.time.Ramp;
import dev.toonreel.time.Track;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The spots of the present place and of the props, who has claimed which, and the doors. */
final class Furniture {
  static final double DOOR_SWING = 0.45;

  private final World world;
  private final Props props;
  private final Map<String, Spot> claims = new HashMap<>();
  private final Map<String, Track<Ramp>> doors = new HashMap<>();
  private final Map<String, Integer> passing = new HashMap<>();
  private Place place;
  private double since;

  Furniture(Place place, World world, Props props) {
    this.place = place;
    this.world = world;
    this.props = props;
  }

  /** Goes to another place, and returns the names of the spots that are left behind. */
  Set<String> change(Place next, double time) {
    since = time;
    Set<String> gone =
        next.id().equals(place.id())
            ? new HashSet<>()
            : place.spots().stream().map(Spot::name).collect(Collectors.toCollection(HashSet::new));
    claims.values().removeIf(spot -> gone.contains(spot.name()));
    place = next;
    return gone;
  }

  /** Tells whether the film comes to the place at this very time, so that it is still being set. */
  boolean isNewAt(double time) {
    return time == since;
  }

  double ground() {
    return world.ground().orElse(World.USUAL_GROUND * world.size().stageHeight());
  }

  List<Spot> all() {
    return Stream.concat(place.spots().stream(), props.spots(ground()).stream()).toList();
  }

  Stream<Spot> all(Spot.Kind kind) {
    return all().stream().filter(spot -> spot.kind() == kind);
  }

  /**
   * Returns the nearest spot that a word means; one that another has claimed only if there is no
   * other.
   */
  Optional<Spot> find(String word, String who, double x) {
    return nearest(Spot.called(word, all()).stream(), who, x);
  }

  Optional<Spot> nearest(Stream<Spot> spots, String who, double x) {
    return spots.min(
        Comparator.comparing((Spot spot) -> isTaken(spot, who))
            .thenComparingDouble(spot -> Math.abs(spot.x() - x)));
  }

  boolean isTaken(Spot spot, String who) {
    return claims.entrySet().stream()
        .anyMatch(claim -> claim.getValue().equals(spot) && !claim.getKey().equals(who));
  }

  /** Notes the spot that an actor is at or is making for; null gives it up. */
  void claim(String who, @Nullable Spot spot) {
    claims.compute(who, (id, before) -> spot);
  }

  /** Returns the surface that is used from a seat. */
  Optional<Spot> deskAt(Spot seat) {
    return all(Spot.Kind.SURFACE)
        .filter(
            desk ->
                desk.station().equals(seat.name())
                    || (desk.depth() <= seat.depth()
                        && Math.abs(desk.x() - seat.x()) < desk.width() / 2 + 150
                        && (desk.x() - seat.x()) * (seat.facing() == Spot.Facing.LEFT ? -1 : 1)
                            > 0))
        .findFirst();
  }

  /** Returns the bed that a seat is part of, as on a sofa. */
  Optional<Spot> bedUnder(Spot seat) {
    return all(Spot.Kind.BED)
        .filter(
            bed ->
                Math.abs(bed.x() - seat.x()) < bed.width() / 2
                    && Math.abs(bed.depth() - seat.depth()) < 1)
        .findFirst();
  }

  /** Returns a surface that stands between two depths, and in the way at some x. */
  Optional<Spot> between(double depth, double otherDepth, double... xs) {
    return between(all(Spot.Kind.SURFACE), depth, otherDepth, xs);
  }

  /** Returns likewise a surface or a bed, which a walker must go round. */
  Optional<Spot> obstacle(double depth, double otherDepth, double... xs) {
    return between(
        Stream.concat(all(Spot.Kind.SURFACE), all(Spot.Kind.BED)), depth, otherDepth, xs);
  }

  private static Optional<Spot> between(
      Stream<Spot> spots, double depth, double otherDepth, double... xs) {
    return spots
        .filter(
            spot ->
                (spot.depth() - depth) * (spot.depth() - otherDepth) < 0
                    && DoubleStream.of(xs)
                        .anyMatch(x -> Math.abs(x - spot.x()) < spot.width() / 2 + 30))
        .findFirst();
  }

  double topOf(Spot spot) {
    return ground() - spot.depth() - spot.height();
  }

  /** Opens a door for one more who passes, or closes it once the last is through. */
  void swing(Spot door, boolean open, double time) {
    int inIt = passing.merge(door.name(), open ? 1 : -1, Integer::sum);
    Track<Ramp> leaf = doors.computeIfAbsent(door.name(), name -> new Track<>(Ramp.steady(0)));
    leaf.set(time, leaf.latest().then(time, DOOR_SWING, inIt > 0 ? 1 : 0));
  }

  /** Returns how far a door is open at a time, from 0 to 1. */
  double openness(String door, double time) {
    Track<Ramp> leaf = doors.get(door);
    return leaf == null ? 0 : leaf.at(time).at(time);
  }
}
