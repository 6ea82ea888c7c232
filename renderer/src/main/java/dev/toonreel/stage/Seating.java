package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.move.Footing;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.stage.acting.Posture;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Settle;
import dev.toonreel.story.step.Stride;
import java.awt.geom.Point2D;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Sitting down, lying down and getting up. */
record Seating(Troupe troupe, Travels travels) {
  private static final double SITTING = 0.75;
  private static final double LYING = 1.2;

  /** Stage pixels by which one who uses a spot is in front of it. */
  static final double BEFORE = 2;

  /** Where one stands before settling, which way it faces, and the posture. */
  private record Berth(
      double x, double depth, Facing facing, @Nullable Spot spot, Posture posture) {}

  Bit settle(Settle step, Call call) {
    LiveActor actor = troupe.subject(call);
    Berth berth = berth(actor, step.posture(), step.target(), call);
    if (actor
        .seat()
        .posture()
        .filter(
            now ->
                !now.played()
                    && now.kind() == step.posture()
                    && now.on().equals(berth.posture().on())
                    && Math.abs(actor.x() - berth.x()) < 1)
        .isPresent()) {
      return Bit.NOTHING;
    }
    double seconds = step.posture() == Footing.LYING ? LYING : SITTING;
    troupe.furniture().claim(actor.id(), berth.spot());
    return travels
        .walk(actor, berth.x(), berth.depth(), Stride.WALK, OptionalDouble.empty(), call)
        .then(
            Bit.later(
                () -> {
                  boolean turns = actor.mover().facing() != berth.facing();
                  actor.mover().face(berth.facing());
                  return turns && troupe.full() ? troupe.pause(0.3, call) : Bit.NOTHING;
                }))
        .then(Bit.now(() -> actor.settle(berth.posture(), seconds)))
        .then(troupe.pause(seconds - 0.1, call))
        .then(troupe.heard(Foley.SIT))
        .then(troupe.pause(0.1, call));
  }

  /** Has an actor on a spot at once: sitting on a seat, lying in a bed, else standing there. */
  void place(LiveActor actor, Goal goal, @Nullable Footing posture, Call call) {
    troupe
        .locate(goal, actor, call)
        .ifPresent(
            site -> {
              Spot station =
                  site.is(Spot.Kind.SURFACE)
                      ? station(Objects.requireNonNull(site.spot()), actor).orElse(null)
                      : null;
              Landmark at = station == null ? site : troupe.of(station);
              if (at.is(Spot.Kind.SEAT)
                  || at.is(Spot.Kind.BED)
                  || (at.spot() == null && at.top().isPresent())) {
                Berth berth =
                    berth(
                        actor,
                        posture != null
                            ? posture
                            : at.is(Spot.Kind.BED) ? Footing.LYING : Footing.SITTING,
                        at);
                actor.place(berth.x(), berth.depth(), berth.facing());
                actor.settle(berth.posture(), 0);
              } else {
                Point2D stand = travels.standingBy(at, actor);
                actor.place(stand.getX(), stand.getY(), travels.facingAt(at, stand.getX()));
              }
              troupe.furniture().claim(actor.id(), at.spot());
            });
  }

  private Berth berth(LiveActor actor, Footing kind, Goal goal, Call call) {
    Landmark site =
        troupe
            .locate(goal, actor, call)
            .orElseGet(() -> troupe.locate(Goal.GROUND, actor, call).orElseThrow());
    Furniture furniture = troupe.furniture();
    if (site.is(Spot.Kind.SURFACE)) {
      Spot desk = Objects.requireNonNull(site.spot());
      site =
          furniture
              .nearest(
                  furniture
                      .all(Spot.Kind.SEAT)
                      .filter(seat -> furniture.deskAt(seat).equals(Optional.of(desk))),
                  actor.id(),
                  actor.x())
              .filter(seat -> !furniture.isTaken(seat, actor.id()))
              .or(() -> furniture.nearest(furniture.all(Spot.Kind.SEAT), actor.id(), desk.x()))
              .map(troupe::of)
              .orElse(site);
    }
    if (kind == Footing.LYING && site.is(Spot.Kind.SEAT)) {
      site = furniture.bedUnder(Objects.requireNonNull(site.spot())).map(troupe::of).orElse(site);
    }
    Spot spot = site.spot();
    if (spot != null && furniture.isTaken(spot, actor.id())) {
      Optional<Spot> other =
          furniture.nearest(
              furniture.all(spot.kind()).filter(each -> !furniture.isTaken(each, actor.id())),
              actor.id(),
              spot.x());
      if (other.isEmpty()) {
        troupe.warn(
            "spot-taken",
            call,
            actor,
            "finds the " + spot.name() + " taken, and uses the ground",
            "add a prop to sit on");
      }
      site =
          other
              .map(troupe::of)
              .orElseGet(() -> troupe.locate(Goal.GROUND, actor, call).orElseThrow());
    }
    return berth(actor, kind, goal instanceof Goal.Mark ? beside(site.x(), 0) : site);
  }

  private static Landmark beside(double x, double depth) {
    return new Landmark("", x, depth, 0, new Point2D.Double(), OptionalDouble.empty(), null, null);
  }

  private Berth berth(LiveActor actor, Footing kind, Landmark site) {
    Take take = actor.actor().repertoire().take(Settle.moveFor(kind), Map.of());
    Spot spot = site.spot();
    Facing own =
        actor.mover().facing() != Facing.FRONT
            ? actor.mover().facing()
            : actor.x() > troupe.stageWidth() / 2 ? Facing.LEFT : Facing.RIGHT;
    if (site.isGround() || site.top().isEmpty()) {
      Point2D stand =
          site.isGround()
              ? new Point2D.Double(actor.x(), actor.depth())
              : travels.standingBy(site, actor);
      return new Berth(
          stand.getX(),
          stand.getY(),
          site.actor() == null ? own : travels.facingAt(site, stand.getX()),
          null,
          new Posture(kind, Posture.GROUND, null, null, take, Posture.Cause.STEP));
    }
    Facing facing =
        spot == null || spot.facing() == Spot.Facing.FRONT
            ? own
            : spot.facing() == Spot.Facing.LEFT ? Facing.LEFT : Facing.RIGHT;
    double depth = site.depth() - BEFORE;
    Pose standing = actor.standing(site.x(), depth, facing);
    double thigh =
        kind == Footing.LYING
            ? 0
            : Extremity.legs(standing).stream()
                .mapToDouble(leg -> leg.upperLength(standing))
                .max()
                .orElse(0.2 * actor.actor().height());
    Point2D desk =
        spot == null
            ? null
            : troupe.furniture().deskAt(spot).map(each -> troupe.of(each).point()).orElse(null);
    return new Berth(
        site.x() + standing.forward() * thigh,
        depth,
        facing,
        spot,
        new Posture(
            kind,
            site.name(),
            new Point2D.Double(site.x(), site.top().getAsDouble()),
            desk,
            take,
            Posture.Cause.STEP));
  }

  private Optional<Spot> station(Spot desk, LiveActor actor) {
    return troupe.furniture().all().stream()
        .filter(
            spot ->
                spot.name().equals(desk.station()) && !troupe.furniture().isTaken(spot, actor.id()))
        .findFirst();
  }
}
