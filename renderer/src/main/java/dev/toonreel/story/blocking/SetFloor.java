package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.world.Spacing;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The floor of one scene: its spots, who is where, and where there is room. Lengths are in stage
 * pixels.
 */
final class SetFloor {

  static final double MARGIN = 20;
  private static final double GRAIN = 10;

  /** A share of one's height. */
  private static final double THIGH = 0.18;

  /** How far past a table's end its seats may stand. */
  private static final double AT_TABLE = 150;

  final double width;
  final List<Spot> spots;
  final boolean indoors;
  final List<Article> articles = new ArrayList<>();

  /**
   * The steps that set the scene before it is seen. More are added whenever a later step needs
   * something.
   */
  final List<Node> setting = new ArrayList<>();

  /**
   * The stretches, as middle and half width, where someone has been or will be, which scenery keeps
   * off.
   */
  final List<Point2D> trodden = new ArrayList<>();

  private final List<Player> players;

  SetFloor(double width, List<Spot> spots, boolean indoors, List<Player> players) {
    this.width = width;
    this.spots = spots;
    this.indoors = indoors;
    this.players = players;
  }

  Stream<Player> present() {
    return players.stream().filter(player -> player.present);
  }

  Stream<Player> others(Player than) {
    return present().filter(player -> !player.equals(than));
  }

  /** Returns whom one would deal with: the nearest who has a line, else the nearest. */
  Optional<Player> nearest(Player to) {
    return others(to)
        .min(
            Comparator.comparing((Player other) -> !other.speaks)
                .thenComparingDouble(other -> Math.abs(other.x - to.x)));
  }

  Stream<Spot> all(Spot.Kind kind) {
    return spots.stream().filter(spot -> spot.kind() == kind);
  }

  boolean isFree(Spot spot, Player who) {
    return others(who)
        .noneMatch(
            other ->
                spot.equals(other.spot)
                    || (other.spot != null
                        && Math.abs(other.x - spot.x()) < 150
                        && spot.kind() != Spot.Kind.SURFACE));
  }

  /** Returns the spots that a direction's words may mean. */
  List<Spot> called(@Nullable Feature site) {
    return site == null
        ? List.of()
        : site.names().stream()
            .map(name -> Spot.called(name, spots))
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(List.of());
  }

  static Optional<Spot> nearest(Stream<Spot> some, double x) {
    return some.min(Comparator.comparingDouble(spot -> Math.abs(spot.x() - x)));
  }

  Stream<Spot> seatsAt(Spot table) {
    return all(Spot.Kind.SEAT)
        .filter(
            seat ->
                Math.abs(seat.x() - table.x()) < table.width() / 2 + AT_TABLE
                    && Math.abs(seat.depth() - table.depth()) < 80);
  }

  /** Returns the mark from which a counter is served. */
  Optional<Spot> behind(Spot counter) {
    return spots.stream().filter(spot -> spot.name().equals(counter.station())).findFirst();
  }

  /** Returns a surface that is within some distance of an x, beyond its own edge. */
  Optional<Spot> surfaceBy(double x, double reach) {
    return nearest(
        all(Spot.Kind.SURFACE).filter(spot -> Math.abs(spot.x() - x) < spot.width() / 2 + reach),
        x);
  }

  /** Returns the nearest x at which one would neither hide another nor be hidden. */
  double roomFor(Player who, double wanted) {
    return clear(
        wanted,
        who.room,
        Stream.concat(
                others(who)
                    .map(other -> new Point2D.Double(other.x + other.offset(), other.spread())),
                furniture())
            .toList());
  }

  /**
   * Returns the nearest x for a thing on the ground, clear of people and of the place's own
   * furniture.
   */
  double roomFor(Article thing, double wanted) {
    Stream<Point2D> people =
        Stream.concat(trodden.stream(), present().map(who -> new Point2D.Double(who.x, who.room)));
    return clear(wanted, thing.room(), Stream.concat(people, furniture()).toList());
  }

  private Stream<Point2D> furniture() {
    return articles.stream()
        .filter(thing -> thing.visible && thing.grounded && thing.holder == null)
        .map(thing -> new Point2D.Double(thing.x, 0.6 * thing.room()));
  }

  /** On a stage too full for that, it is where the overlap is least. */
  private double clear(double wanted, double room, List<Point2D> taken) {
    double best = width / 2;
    double least = Double.MAX_VALUE;
    for (double x = room + MARGIN; x <= width - room - MARGIN; x += GRAIN) {
      double cost = Math.abs(x - wanted);
      for (Point2D other : taken) {
        double overlap = Math.max(0, room + other.getY() - Math.abs(x - other.getX()));
        cost += 10 * overlap + overlap * overlap;
      }
      if (cost < least) {
        least = cost;
        best = x;
      }
    }
    return best;
  }

  boolean isWide() {
    return width > 1400;
  }

  /** Returns the gap between two who talk, beyond the room that each needs. */
  double talking() {
    return isWide() ? 250 : 120;
  }

  /** Returns the door that people use. */
  Optional<Spot> door() {
    return all(Spot.Kind.DOOR).findFirst().filter(each -> indoors);
  }

  /**
   * Returns the x at which one comes in who is bound for another: at the side that is named, else
   * the door, else the nearer side.
   */
  double wayIn(String side, double bound) {
    return side.isEmpty()
        ? door().map(Spot::x).orElse(bound <= width / 2 ? 0 : width)
        : side.equals("left") ? 0 : width;
  }

  /**
   * Returns the way that one at an x faces to see the others, or those of them who speak; the front
   * if there are none.
   */
  String facing(Player who) {
    boolean talkers = others(who).anyMatch(other -> other.speaks);
    OptionalDouble middle =
        others(who)
            .filter(other -> other.speaks || !talkers)
            .mapToDouble(other -> other.x)
            .average();
    return middle.isEmpty()
        ? "front"
        : middle.getAsDouble() > who.x || (middle.getAsDouble() == who.x && who.x < width / 2)
            ? "right"
            : "left";
  }

  double share(double x) {
    return x / width;
  }

  /** Tells whether someone is in this scene at any time. */
  boolean casts(Player who) {
    return players.contains(who);
  }

  /**
   * Returns the walk that brings one within reach of an x without hiding anybody; none if one is
   * there.
   */
  List<Node> reach(Player who, double x, Location at) {
    double arm = 1.5 * who.room;
    who.drifted = true;
    if (who.spot != null && (who.rest == Player.Rest.STANDING || Math.abs(x - who.x) > 1.3 * arm)) {
      who.base = who.spot;
    }
    if (Math.abs(x - who.x)
        <= (who.rest == Player.Rest.STANDING && who.spot == null ? 1.3 : 2.6) * arm) {
      return List.of();
    }
    double there =
        DoubleStream.of(-arm, arm)
            .map(side -> roomFor(who, x + side))
            .boxed()
            .min(
                Comparator.comparingDouble(
                    each -> 4 * Math.abs(Math.abs(each - x) - arm) + Math.abs(each - who.x)))
            .orElseThrow();
    who.moveTo(there, null, Player.Rest.STANDING);
    who.strayed = true;
    trodden.add(new Point2D.Double(there, who.room));
    return List.of(who.step(Stager.unasked(at)).number("walk", share(there)).node());
  }

  /**
   * Returns the x on a surface that one can get at: its nearest, unless someone else is in the way
   * there.
   */
  double along(Spot surface, Player who) {
    double half = Math.max(0, surface.width() / 2 - 40);
    double nearest = Math.max(surface.x() - half, Math.min(surface.x() + half, who.x));
    return others(who).anyMatch(other -> (other.x - who.x) * (other.x - nearest) < 0)
        ? 2 * surface.x() - nearest
        : nearest;
  }

  /** Returns the walk by which two come within reach. One who has a seat or a post stays there. */
  List<Node> meet(Player who, Player other, Location at) {
    boolean stays =
        (who.rest != Player.Rest.STANDING || who.spot != null)
            && other.rest == Player.Rest.STANDING
            && other.spot == null;
    Player mover = stays ? other : who;
    Player still = stays ? who : other;
    if (mover.spot != null && Math.abs(still.x - mover.x) > 3 * mover.room) {
      mover.base = mover.spot;
    }
    // One who sits can be come at only from the front.
    Spot seat = still.rest == Player.Rest.SITTING ? still.spot : null;
    double front =
        seat == null || seat.facing() == Spot.Facing.FRONT
            ? 0
            : seat.facing() == Spot.Facing.LEFT ? -1 : 1;
    boolean behind = front * (mover.x - still.x) < 0;
    double there =
        behind
            ? still.x + front * 2.4 * mover.room
            : Spacing.beside(mover.x, still.x, 2.4 * mover.room);
    double apart = Math.abs(still.x - mover.x);
    List<Node> walk =
        still.spot != null && mover.spot == null && (behind || apart >= 3 * mover.room)
            ? List.of(mover.step(Stager.unasked(at)).number("walk", share(there)).node())
            : List.of();
    if (behind || apart > (mover.spot == null ? 2 : 4) * mover.room) {
      mover.moveTo(there, null, Player.Rest.STANDING);
    }
    // A customer stays at the counter.
    mover.drifted = still.rest != Player.Rest.STANDING || still.spot == null || !serves(still.spot);
    mover.strayed |=
        others(mover)
            .anyMatch(
                third ->
                    !third.equals(still)
                        && Math.abs(third.x - mover.x) < 1.6 * (third.room + mover.room));
    return walk;
  }

  /** Tells whether a spot is meant for another of the cast, as the teacher's chair is. */
  boolean isAnothers(Spot spot, Player who) {
    return !who.belongsAt(spot) && players.stream().anyMatch(other -> other.belongsAt(spot));
  }

  /** Tells whether a spot is behind a counter or a desk. */
  boolean serves(Spot spot) {
    return all(Spot.Kind.SURFACE).anyMatch(surface -> surface.station().equals(spot.name()));
  }

  /** Tells whether a face there would leave the picture whenever its owner leaned. */
  boolean isAtTheEdge(Spot spot, Player who) {
    return Math.min(spot.x(), width - spot.x()) < 1.3 * who.room + MARGIN;
  }

  /**
   * Notes that someone has got to its feet, which lie before a seat, and maybe too near to others.
   */
  void rise(Player who) {
    Spot seat = who.rest == Player.Rest.SITTING ? who.spot : null;
    double ahead =
        seat == null || seat.facing() == Spot.Facing.FRONT
            ? 0
            : (seat.facing() == Spot.Facing.LEFT ? -THIGH : THIGH) * who.height;
    who.moveTo(
        who.x + ahead, who.rest == Player.Rest.STANDING ? who.spot : null, Player.Rest.STANDING);
    jostle(who);
  }

  /** Has those who overlap someone step clear when they next can. */
  void jostle(Player who) {
    others(who)
        .filter(other -> Math.abs(other.x - who.x) < other.room + who.spread())
        .forEach(other -> other.drifted = true);
  }
}
