package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Reach;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Numbers;
import dev.toonreel.stage.acting.Grasp;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Stride;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.OptionalDouble;

/** Gets a hand, or a mouth, to a point: by going within reach, and then reaching. */
record Approach(Troupe troupe, Travels travels, Attention attention) {
  static final double REACHING = 0.55;

  /** Stage pixels by which a plan may miss; the body makes up that much. */
  private static final double NEAR = 12;

  /** Past this, it gets a warning. */
  private static final double MISSED = 45;

  /** No more than this is gone backwards, to keep facing something. */
  private static final double STEP_BACK = 260;

  /** Depths that differ by less are as good as one. */
  private static final double BESIDE = 90;

  /** Returns the hand that is free, else the right. */
  Anchor freeHand(LiveActor actor) {
    boolean other =
        troupe.props().heldBy(actor.id(), Anchor.GRIP).isPresent()
            && troupe.props().heldBy(actor.id(), Anchor.OTHER_GRIP).isEmpty();
    return other && Extremity.arm(actor.pose(), Anchor.OTHER_GRIP).isPresent()
        ? Anchor.OTHER_GRIP
        : Anchor.GRIP;
  }

  /**
   * Returns the hand for touching someone: in a three-quarter view the far one, whose shoulder is
   * ahead.
   */
  Anchor leadingHand(LiveActor actor) {
    Pose aside = actor.standing(actor.x(), actor.depth(), Facing.RIGHT);
    return aside.view() == View.THREE_QUARTER
            && !Arms.isFrontal(aside)
            && Extremity.arm(aside, Anchor.OTHER_GRIP).isPresent()
            && troupe.props().heldBy(actor.id(), Anchor.OTHER_GRIP).isEmpty()
        ? Anchor.OTHER_GRIP
        : freeHand(actor);
  }

  /**
   * Tells whether an actor gets to a point from where it is, with little more effort than from
   * anywhere.
   */
  boolean reaches(LiveActor actor, Anchor grip, Point2D point) {
    Pose pose = actor.poseTowards(point.getX());
    Reach.Plan plan = Reach.plan(pose, grip, point, actor.seat().isSeated());
    double ahead = (point.getX() - pose.posed().anchor(Anchor.SEAT).getX()) * pose.forward();
    if (actor.seat().isSeated()) {
      return plan.miss() < NEAR / 2 && ahead > 0;
    }
    return plan.miss() < NEAR
        && Math.abs(plan.effort())
            < Math.abs(Reach.planAtLevel(pose, grip, point.getY(), false).effort()) + 0.17
        && ahead > 0.55 * Reach.distance(pose, grip, point.getY(), false);
  }

  /** Goes within reach of a point of something, from a side that is clear, and faces it. */
  Bit within(LiveActor actor, Anchor grip, Point2D point, Landmark site, Call call) {
    return Bit.later(
        () -> {
          double side = point.getX() < actor.x() ? 1 : -1;
          boolean round =
              site.actor() == null
                  && !reaches(actor, grip, point)
                  && isTaken(actor, grip, point, site, side)
                  && !isTaken(actor, grip, point, site, -side);
          return within(actor, grip, point, site, round ? -side : side, call);
        });
  }

  /**
   * Tells whether the place to reach from on one side is off the stage, or someone stands there.
   */
  private boolean isTaken(LiveActor actor, Anchor grip, Point2D point, Landmark site, double side) {
    double depth = travels.depthBy(site, point.getX(), actor);
    double x = standpoint(actor, grip, point, depth, side);
    return x < actor.reach()
        || x > troupe.stageWidth() - actor.reach()
        || troupe.actors().values().stream()
            .anyMatch(
                other ->
                    !other.equals(actor)
                        && other.isOnStage()
                        && Math.abs(other.depth() - depth) < BESIDE
                        && Math.abs(other.x() - x) < 0.6 * (actor.reach() + other.reach()));
  }

  private static double standpoint(
      LiveActor actor, Anchor grip, Point2D point, double depth, double side) {
    Pose there = actor.standing(point.getX(), depth, side < 0 ? Facing.RIGHT : Facing.LEFT);
    return point.getX() + side * Reach.distance(there, grip, point.getY(), false);
  }

  /** The same from one side: -1 is from its left. */
  Bit within(LiveActor actor, Anchor grip, Point2D point, Landmark site, double side, Call call) {
    double depth = travels.depthBy(site, point.getX(), actor);
    boolean placed =
        actor.seat().isSeated()
            || ((actor.x() - point.getX()) * side > 0 && Math.abs(depth - actor.depth()) < BESIDE);
    if (placed && reaches(actor, grip, point)) {
      return facing(actor, point.getX(), call);
    }
    Facing facing = side < 0 ? Facing.RIGHT : Facing.LEFT;
    return stepTo(actor, standpoint(actor, grip, point, depth, side), depth, facing, call)
        .then(facing(actor, point.getX(), call));
  }

  /** Walks to where it will face some way; a little way back it goes backwards. */
  Bit stepTo(LiveActor actor, double x, double depth, Facing facing, Call call) {
    double back = (x - actor.x()) * (facing == Facing.LEFT ? 1 : -1);
    troupe.furniture().claim(actor.id(), null);
    return travels.walk(
        actor,
        x,
        depth,
        back > 0 && back < STEP_BACK ? Stride.BACKWARDS : Stride.WALK,
        OptionalDouble.empty(),
        call);
  }

  Bit facing(LiveActor actor, double x, Call call) {
    return Bit.later(
        () -> {
          Facing before = actor.mover().facing();
          actor.turn(actor.towards(x));
          return before == actor.mover().facing() ? Bit.NOTHING : troupe.pause(0.15, call);
        });
  }

  /** Starts a hand toward a point, and returns by how many stage pixels it will miss. */
  double reach(LiveActor actor, Anchor grip, Point2D point, Hand shape, double seconds) {
    Reach.Plan plan = Reach.plan(actor.pose(), grip, point, actor.seat().isSeated());
    actor
        .conduct()
        .hand(grip)
        .key(
            troupe.now(),
            seconds,
            new Reach(grip, point, plan.effort(), actor.seat().isSeated(), shape),
            0);
    return plan.miss();
  }

  /** Reaches for something, looking at it, with a warning if that fails. */
  Bit reach(LiveActor actor, Anchor grip, Point2D point, Hand shape, Landmark site, Call call) {
    return Bit.later(
        () -> {
          actor.mind().watch(attention.sight(site));
          double seconds =
              REACHING
                  + 0.25
                      * Math.abs(
                          Reach.plan(actor.pose(), grip, point, actor.seat().isSeated()).effort());
          double miss = reach(actor, grip, point, shape, seconds);
          if (miss > MISSED) {
            troupe.warn(
                "out-of-reach",
                call,
                actor,
                "cannot reach " + site.name() + ", by " + Numbers.text(miss, 0) + " pixels",
                "move it lower or nearer, or use a larger actor");
          }
          return troupe.pause(seconds + 0.04, call);
        });
  }

  /** Brings a hand back, to carry what it holds or to be free. */
  void withdraw(LiveActor actor, Anchor grip) {
    Grasp hand = actor.conduct().hand(grip);
    Optional<Props.State> held =
        troupe.props().heldBy(actor.id(), grip).filter(Props.State::visible);
    if (held.isPresent()) {
      hand.carry(troupe.now(), REACHING + 0.1, held.get().prop(), actor.actor().height());
    } else {
      hand.free(troupe.now(), REACHING + 0.1);
    }
  }

  Bit withdrawing(LiveActor actor, Anchor grip, Call call) {
    return troupe
        .pause(0.12, call)
        .then(Bit.now(() -> withdraw(actor, grip)))
        .then(troupe.pause(REACHING, call));
  }
}
