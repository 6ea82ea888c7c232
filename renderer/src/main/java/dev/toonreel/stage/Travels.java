package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.motion.Errand;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Mover;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.scene.SceneActing;
import dev.toonreel.story.step.Enter;
import dev.toonreel.story.step.Exit;
import dev.toonreel.story.step.Face;
import dev.toonreel.story.step.Go;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.LeapTo;
import dev.toonreel.story.step.Stride;
import dev.toonreel.story.step.Takeoff;
import dev.toonreel.story.step.Velocity;
import dev.toonreel.story.world.Spacing;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Turns the travelling steps into commands for a mover. */
record Travels(Troupe troupe, Attention attention) {
  /** Stage pixels between one who stands by a piece of furniture and its edge. */
  private static final double CLEAR = 85;

  /** The depth by which one keeps to its own side of what it goes round, until the end. */
  private static final double ASIDE = 15;

  Bit go(Go go, Call call) {
    LiveActor actor = troupe.subject(call);
    return troupe
        .locate(go.target(), actor, call)
        .map(
            site -> {
              troupe.furniture().claim(actor.id(), site.spot());
              Point2D stand = aim(go.target(), site, actor);
              Bit walk =
                  walk(actor, stand.getX(), stand.getY(), go.gait(), call.step().length(), call);
              return site.spot() == null
                  ? walk
                  : walk.then(Bit.now(() -> actor.mover().face(facingAt(site, actor.x()))));
            })
        .orElse(Bit.NOTHING);
  }

  Bit enter(Enter enter, Call call) {
    LiveActor actor = troupe.subject(call);
    Optional<Spot> door = door(enter.way(), actor, call);
    SceneActing.Start start =
        enter.x().isPresent() ? null : troupe.scene().acting().spots().get(actor.id());
    Optional<Landmark> own =
        Optional.ofNullable(start).flatMap(each -> troupe.locate(each.spot(), actor, call));
    double x = enter.x().orElse(actor.actor().setup().x());
    Facing side = enter.way() instanceof Goal.Worded ? enter.side() : nearerSide(x);
    actor.place(
        door.map(Spot::x).orElse(actor.wings(side)),
        OptionalDouble.of(actor.actor().setup().y()),
        door.map(each -> each.depth() + 1).orElse(0.0));
    Point2D goal = own.map(site -> standingBy(site, actor)).orElse(new Point2D.Double(x, 0));
    Bit walk = walk(actor, goal.getX(), goal.getY(), enter.gait(), call.step().length(), call);
    attention.entrance(actor);
    if (door.isEmpty()) {
      actor.setVisible(true);
      return walk;
    }
    actor.setVisible(false);
    actor.mover().face(actor.towards(goal.getX()));
    swing(door.get(), true);
    troupe.agenda().at(troupe.now() + 1.5, Agenda.LAST, () -> swing(door.get(), false));
    // A body may be wider than the leaf, so it shows only once that has begun to move.
    return troupe
        .pause(0.12, call)
        .then(Bit.now(() -> actor.setVisible(true)))
        .then(troupe.pause(Furniture.DOOR_SWING - 0.12, call))
        .then(Bit.now(() -> actor.goTo(door.get().depth() - 1, 0, 0)))
        .then(walk);
  }

  Bit exit(Exit exit, Call call) {
    LiveActor actor = troupe.subject(call);
    troupe.furniture().claim(actor.id(), null);
    Optional<Spot> found = door(exit.way(), actor, call);
    if (found.isEmpty()) {
      Facing side =
          exit.way() instanceof Goal.Worded way
              ? way.word().equals("left") ? Facing.LEFT : Facing.RIGHT
              : nearerSide(actor.x());
      return walk(actor, actor.wings(side), actor.depth(), exit.gait(), call.step().length(), call);
    }
    Spot door = found.get();
    double before =
        door.x()
            + Math.signum(actor.x() - door.x())
                * Math.min(Math.abs(actor.x() - door.x()), 0.6 * door.width());
    return walk(
            actor, before, Math.max(0, door.depth() - 20), exit.gait(), call.step().length(), call)
        .then(Bit.now(() -> swing(door, true)))
        .then(
            walk(
                actor,
                door.x(),
                door.depth() - 1,
                exit.gait(),
                OptionalDouble.of(Furniture.DOOR_SWING + 0.1),
                call))
        .then(
            Bit.now(
                () -> {
                  actor.goTo(door.depth() + 1, 0, 0);
                  swing(door, false);
                }))
        .then(troupe.pause(Furniture.DOOR_SWING - 0.12, call))
        .then(Bit.now(() -> actor.setVisible(false)));
  }

  /** In a place without a door, the nearer side does as well. */
  private Optional<Spot> door(Goal way, LiveActor actor, Call call) {
    return way instanceof Goal.Spotted
        ? troupe.locate(way, actor, call).map(Landmark::spot)
        : Optional.empty();
  }

  private void swing(Spot door, boolean open) {
    troupe.furniture().swing(door, open, troupe.now());
    troupe
        .sound()
        .effect(
            open ? Foley.DOOR_OPEN : Foley.DOOR_CLOSE,
            troupe.now() + (open ? 0 : Furniture.DOOR_SWING - 0.1));
  }

  private Facing nearerSide(double x) {
    return x < troupe.stageWidth() / 2 ? Facing.LEFT : Facing.RIGHT;
  }

  Bit takeOff(Takeoff jump, Call call) {
    return errand(
        troupe.subject(call),
        call,
        mover ->
            jump.push().isPresent()
                ? mover.wallJump(jump.speed(), jump.push().getAsDouble(), call.at())
                : mover.jump(jump.speed(), call.at()));
  }

  Bit leap(LeapTo leap, Call call) {
    LiveActor actor = troupe.subject(call);
    return troupe
        .locate(leap.target(), actor, call)
        .map(
            site ->
                errand(
                    actor,
                    call,
                    mover ->
                        mover.leap(aim(leap.target(), site, actor).getX(), leap.y(), call.at())))
        .orElse(Bit.NOTHING);
  }

  Bit velocity(Velocity velocity, Call call) {
    return errand(
        troupe.subject(call),
        call,
        mover -> {
          mover.velocity(velocity.speed());
          return () -> true;
        });
  }

  void face(Face face, Call call) {
    LiveActor actor = troupe.subject(call);
    Goal towards = face.towards();
    if (towards == null) {
      actor.face(face.facing());
    } else {
      troupe.locate(towards, actor, call).ifPresent(site -> actor.face(actor.towards(site.x())));
    }
  }

  /** Gets up, unless it is standing. */
  Bit rise(LiveActor actor, Call call) {
    return Bit.later(
        () -> {
          double seconds = actor.seat().rise();
          return seconds > 0 ? troupe.pause(seconds, call) : Bit.NOTHING;
        });
  }

  private Bit errand(LiveActor actor, Call call, Function<Mover, Errand> command) {
    return rise(actor, call).then(whenDone -> actor.travel(command, whenDone));
  }

  /** Gets up and goes somewhere, round the end of a desk or bed that is in the way. */
  Bit walk(
      LiveActor actor, double x, double depth, Stride gait, OptionalDouble seconds, Call call) {
    return rise(actor, call)
        .then(
            Bit.later(
                () -> {
                  double from = actor.x();
                  Optional<Spot> desk =
                      troupe.furniture().obstacle(actor.depth(), depth, from, (from + x) / 2, x);
                  if (desk.isEmpty()) {
                    return new Striding(troupe).leg(actor, x, depth, gait, seconds, call);
                  }
                  double end =
                      DoubleStream.of(-1, 1)
                          .map(way -> desk.get().x() + way * (desk.get().width() / 2 + CLEAR))
                          .boxed()
                          .min(
                              Comparator.comparingDouble(
                                  each ->
                                      Math.abs(each - from)
                                          + Math.abs(each - x)
                                          + (each < 0 || each > troupe.stageWidth() ? 400 : 0)))
                          .orElseThrow();
                  double share =
                      (Math.abs(end - from) + 1) / (Math.abs(end - from) + Math.abs(end - x) + 2);
                  return new Striding(troupe)
                      .leg(
                          actor,
                          end,
                          desk.get().depth()
                              + Boxes.clamp(actor.depth() - desk.get().depth(), -ASIDE, ASIDE),
                          gait,
                          seconds.stream().map(all -> all * share).findFirst(),
                          call)
                      .then(
                          Bit.later(
                              () ->
                                  new Striding(troupe)
                                      .leg(
                                          actor,
                                          x,
                                          depth,
                                          gait,
                                          seconds.stream()
                                              .map(all -> all * (1 - share))
                                              .findFirst(),
                                          call)));
                }));
  }

  /**
   * Returns the x and the depth to go to. One who is near enough to an actor or prop already just
   * turns to it.
   */
  private Point2D aim(Goal goal, Landmark site, LiveActor actor) {
    if (goal instanceof Goal.Named && !actor.seat().isSeatedOnSomething()) {
      actor.mover().face(actor.towards(site.x()));
    }
    return goal instanceof Goal.Mark ? new Point2D.Double(site.x(), 0) : standingBy(site, actor);
  }

  /** Returns the x and the depth at which one stands who goes up to something. */
  Point2D standingBy(Landmark site, LiveActor actor) {
    Spot spot = site.spot();
    LiveActor other = site.actor();
    if (site.is(Spot.Kind.MARK) || site.name().isEmpty()) {
      return new Point2D.Double(site.x(), site.depth());
    }
    if (spot == null || troupe.props().has(site.name())) {
      double room =
          actor.reach()
              + (other != null && other.id().equals(site.name())
                  ? other.reach() + Spacing.GAP
                  : site.width() / 2);
      double x = Spacing.beside(actor.x(), site.x(), room);
      return new Point2D.Double(x, depthBy(site, x, actor));
    }
    double half = spot.kind() == Spot.Kind.DOOR ? 0 : spot.width() / 2;
    double way =
        spot.kind() == Spot.Kind.SEAT && spot.facing() != Spot.Facing.FRONT
            ? spot.facing() == Spot.Facing.LEFT ? -1 : 1
            : actor.x() < spot.x() ? -1 : 1;
    double x = spot.x() + way * (half + CLEAR);
    return new Point2D.Double(
        x < CLEAR || x > troupe.stageWidth() - CLEAR ? 2 * spot.x() - x : x,
        Math.max(0, Math.min(spot.depth(), 140) - 25));
  }

  /**
   * Returns the depth from which to deal with something at an x: just in front of it, but on one's
   * own side of a counter.
   */
  double depthBy(Landmark site, double x, LiveActor actor) {
    double depth = Math.max(0, site.depth() - 12);
    Optional<Spot> counter =
        troupe
            .furniture()
            .between(actor.depth(), site.actor() == null ? depth : site.depth(), x, site.x());
    return counter
        .map(
            spot ->
                actor.depth() > spot.depth() && Math.abs(actor.x() - spot.x()) < spot.width()
                    ? actor.depth()
                    : Math.max(0, Math.min(depth, spot.depth() - 12)))
        .orElse(depth);
  }

  Facing facingAt(Landmark site, double x) {
    Spot spot = site.spot();
    if (spot != null && spot.kind() == Spot.Kind.MARK) {
      return Facing.valueOf(spot.facing().name());
    }
    return site.x() < x ? Facing.LEFT : Facing.RIGHT;
  }
}
