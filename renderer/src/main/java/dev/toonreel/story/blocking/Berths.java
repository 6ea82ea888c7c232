package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Location;
import dev.toonreel.story.blocking.Player.Rest;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.world.Spacing;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where someone is to sit, lie or stand, and brings in the furniture that the place lacks.
 */
record Berths(SetFloor floor, PropStore props, Function<Persona, Player> players, Homes homes) {
  /** Whatever is sat on, and is no furniture, is at most this high. */
  private static final double SEAT = 135;

  private static final double NEIGHBOURING = 450;

  /** Between two who sit and talk. */
  private static final double ACROSS = 500;

  private static final String STOOL = "stool";

  /** A spot, a prop or the ground, by the name that a step has for it. */
  record Berth(String name, double x, @Nullable Spot spot) {
    static Berth on(Spot spot) {
      return new Berth(spot.name(), spot.x(), spot);
    }

    Rest rest() {
      return spot == null || spot.kind() == Spot.Kind.SEAT
          ? Rest.SITTING
          : spot.kind() == Spot.Kind.BED ? Rest.LYING : Rest.STANDING;
    }
  }

  Berth find(Player who, Deed deed, Rest rest) {
    Feature site = deed.where();
    Player whom =
        Optional.ofNullable(deed.whom()).map(players).filter(other -> other.present).orElse(null);
    List<Spot> named = floor.called(site);
    double near =
        whom != null ? whom.x : SetFloor.nearest(named.stream(), who.x).map(Spot::x).orElse(who.x);
    boolean onIt =
        site == null || site.link().matches("on|onto|on to|upon|in|into|at|to|behind|around");
    Spot.Kind kind = rest == Rest.LYING ? Spot.Kind.BED : Spot.Kind.SEAT;
    if (who.spot != null && site == null && whom == null && who.spot.kind() == Spot.Kind.BED) {
      return Berth.on(who.spot);
    }
    boolean grounded =
        site != null
            ? site.isGround() || site.link().matches("under|beneath")
            : !who.body().dresses() || (rest == Rest.LYING && who.present);
    Stream<Spot> meant =
        named.stream()
            .flatMap(
                spot -> spot.kind() == Spot.Kind.SURFACE ? floor.seatsAt(spot) : Stream.of(spot))
            .filter(
                spot -> onIt && (spot.kind() == Spot.Kind.SEAT || spot.kind() == Spot.Kind.BED));
    Stream<Spot> any =
        floor
            .all(kind)
            .filter(
                spot ->
                    (whom == null && named.isEmpty()) || Math.abs(spot.x() - near) < NEIGHBOURING);
    return (grounded
            ? Optional.<Berth>empty()
            : best(meant, who, kind, near)
                .or(
                    () ->
                        site != null && named.isEmpty() && onIt
                            ? brought(who, site, deed.at())
                            : Optional.empty())
                .or(
                    () ->
                        whom != null && whom.spot == null
                            ? Optional.empty()
                            : best(any, who, kind, near))
                .or(
                    () ->
                        kind == Spot.Kind.SEAT && onIt
                            ? stool(who, near, deed.at())
                            : Optional.empty()))
        .orElseGet(
            () ->
                new Berth(
                    Feature.GROUND,
                    onStage(
                        who,
                        rest,
                        who.present && whom == null && named.isEmpty()
                            ? who.x
                            : floor.roomFor(who, near)),
                    null));
  }

  /** One who lies needs its length. */
  private double onStage(Player who, Rest rest, double x) {
    double half = Math.min(floor.width / 2, rest == Rest.LYING ? who.clearance(rest) : 0);
    return Math.max(half, Math.min(floor.width - half, x));
  }

  /** Its role's seat is best, then one that faces company across a table. */
  private Optional<Berth> best(Stream<Spot> spots, Player who, Spot.Kind kind, double near) {
    Optional<Player> company =
        floor.others(who).filter(other -> other.rest == Rest.SITTING).findFirst();
    ToDoubleFunction<Spot> remoteness =
        spot ->
            company
                .map(
                    other ->
                        Math.abs(Math.abs(spot.x() - other.x) - ACROSS)
                            + (spot.facing()
                                    == (other.x < spot.x() ? Spot.Facing.RIGHT : Spot.Facing.LEFT)
                                ? ACROSS
                                : 0))
                // The first to be seated faces where there is room for the others.
                .orElse(
                    who.present
                        ? Math.abs(spot.x() - near)
                        : Math.abs(spot.x() - 0.45 * floor.width)
                            + (spot.facing() == Spot.Facing.LEFT
                                ? floor.width - spot.x()
                                : spot.x()));
    return spots
        .filter(spot -> floor.isFree(spot, who))
        .min(
            Comparator.comparing((Spot spot) -> spot.kind() != kind)
                .thenComparing(spot -> !who.belongsAt(spot))
                .thenComparing(spot -> floor.isAnothers(spot, who))
                .thenComparing(spot -> floor.isAtTheEdge(spot, who))
                .thenComparing(
                    spot ->
                        !who.present
                            && floor
                                .all(Spot.Kind.SURFACE)
                                .noneMatch(desk -> desk.station().equals(spot.name()))
                            && floor.present().findAny().isEmpty())
                .thenComparingDouble(
                    spot ->
                        remoteness.applyAsDouble(spot)
                            + (floor.roomFor(who, spot.x()) - spot.x() > 60
                                    || spot.x() - floor.roomFor(who, spot.x()) > 60
                                ? 600
                                : 0)))
        .map(Berth::on);
  }

  /** Indoors, one who finds every seat taken gets a stool rather than the floor. */
  private Optional<Berth> stool(Player who, double near, Location at) {
    if (!floor.indoors
        || !who.body().dresses()
        || floor.others(who).noneMatch(other -> other.rest == Rest.SITTING && other.spot != null)) {
      return Optional.empty();
    }
    Article stool =
        floor.articles.stream()
            .filter(
                thing ->
                    thing.image.equals(STOOL)
                        && floor
                            .others(who)
                            .noneMatch(other -> Math.abs(other.x - thing.x) < who.room))
            .findFirst()
            .orElseGet(
                () -> {
                  Article added = props.fresh(STOOL, at);
                  floor.setting.add(
                      props.show(added, null, floor.roomFor(who, near), Stager.unasked(at)));
                  return added;
                });
    return Optional.of(new Berth(stool.id, stool.x, null));
  }

  private Optional<Berth> brought(Player who, Feature site, Location at) {
    if (site.image().isEmpty() || !site.link().matches("on|onto|on to|upon|in|into")) {
      return Optional.empty();
    }
    boolean there = props.find(site.image()).isPresent();
    Article seat = props.scenery(site, who.present ? who.x + 2 * who.room : who.x, at);
    if (floor.others(who).anyMatch(other -> Math.abs(other.x - seat.x) < 40)
        || seat.holder != null) {
      return Optional.empty();
    } else if (!there && !props.isFurniture(seat)) {
      seat.height = Math.min(seat.height, SEAT);
    }
    return Optional.of(new Berth(seat.id, seat.x, null));
  }

  /**
   * Returns the spot that being somewhere means: behind a counter is its till, and at a desk is its
   * chair.
   */
  Optional<Berth> station(Player who, Deed deed) {
    Feature site = deed.where();
    boolean mayRest = deed.is(Act.STAY) && site != null && site.link().matches("at|in|on|behind");
    return SetFloor.nearest(floor.called(site).stream(), who.x)
        .flatMap(
            spot ->
                spot.kind() != Spot.Kind.SURFACE
                    ? Optional.of(spot)
                    : floor
                        .behind(spot)
                        .filter(
                            post ->
                                site != null
                                    && (site.link().equals("behind")
                                        || (mayRest
                                            && (post.kind() == Spot.Kind.SEAT
                                                || who.belongsAt(post))))))
        .filter(
            spot ->
                floor.isFree(spot, who)
                    && (spot.kind() == Spot.Kind.MARK
                        || (mayRest
                            && !who.present
                            && (spot.kind() == Spot.Kind.SEAT || spot.kind() == Spot.Kind.BED))))
        .filter(spot -> Math.abs(floor.roomFor(who, spot.x()) - spot.x()) < 90)
        .map(Berth::on);
  }

  /**
   * Returns the x at which one stands by what a deed names; empty if the stage has no such thing.
   */
  Optional<Double> standingBy(Player who, Deed deed) {
    Feature site = deed.where();
    if (deed.whom() != null) {
      Player whom = players.apply(deed.whom());
      return Optional.of(whom)
          .filter(other -> other.present)
          .map(
              other ->
                  floor.roomFor(who, Spacing.beside(who.x, other.x, who.room + other.room + 60)));
    } else if (site == null) {
      return Optional.ofNullable(Spacing.MARKS.get(deed.what()))
          .map(share -> floor.roomFor(who, share * floor.width));
    }
    return SetFloor.nearest(floor.called(site).stream(), who.x)
        .map(
            spot ->
                Spacing.beside(
                    who.x,
                    spot.x(),
                    (spot.kind() == Spot.Kind.MARK ? 0 : spot.width() / 2) + 0.8 * who.room))
        .or(
            () ->
                Optional.of(site)
                    .filter(Feature::canBeBrought)
                    .map(
                        thing ->
                            props.scenery(
                                thing, who.x + (who.x < floor.width / 2 ? 450 : -450), deed.at()))
                    .map(thing -> Spacing.beside(who.x, thing.x, thing.room() + who.room)))
        .map(x -> floor.roomFor(who, x));
  }
}
