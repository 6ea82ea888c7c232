package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.stage.acting.Sight;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Regard;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Pointing at things, and touching them. */
record Pointing(Troupe troupe, Approach approach, Attention attention) {
  private static final double RAISE = 0.32;
  private static final double HOLD = 0.9;

  Bit point(Regard step, Call call) {
    LiveActor actor = troupe.subject(call);
    Sight sight = attention.sight(step.target(), actor, call);
    Point2D chest = Arms.chest(actor.pose());
    Optional<Point2D> aim =
        step.target() instanceof Goal.Worded worded
            ? Optional.of(way(worded.word(), chest, actor.forward()))
            : troupe
                .locate(step.target(), actor, call)
                .map(
                    site ->
                        step.target() instanceof Goal.Mark
                            ? new Point2D.Double(site.x(), chest.getY())
                            : site.actor() != null
                                ? Arms.chest(site.actor().pose())
                                : site.point());
    return aim.map(
            point ->
                point(
                    actor,
                    sight,
                    point,
                    Double.isFinite(call.cut())
                        ? Math.max(RAISE, call.cut() - troupe.now() - Approach.REACHING)
                        : RAISE + HOLD,
                    call))
        .orElse(Bit.NOTHING);
  }

  private static Point2D way(String word, Point2D chest, double forward) {
    double down =
        switch (word) {
          case "up" -> -2500;
          case "down", "ground" -> 1300;
          default -> 0;
        };
    return new Point2D.Double(
        chest.getX() + forward * (word.equals("away") ? -1000 : 1000), chest.getY() + down);
  }

  /** Points at a point of the stage for some seconds, looking at it. */
  Bit point(LiveActor actor, Sight sight, Point2D target, double seconds, Call call) {
    Pose now = actor.pose();
    // The far arm is ahead of the body, and does not cross the face.
    boolean far =
        (now.view() == View.THREE_QUARTER && !Arms.isFrontal(now))
            || (now.view() == View.FRONT && target.getX() < actor.x());
    Anchor grip =
        far
                && troupe.props().heldBy(actor.id(), Anchor.OTHER_GRIP).isEmpty()
                && Extremity.arm(now, Anchor.OTHER_GRIP).isPresent()
            ? Anchor.OTHER_GRIP
            : approach.freeHand(actor);
    actor.mind().watch(sight);
    actor
        .conduct()
        .hand(grip)
        .key(troupe.now(), RAISE, (pose, time) -> aimed(pose, grip, target), 0);
    int raised = actor.conduct().hand(grip).keys();
    return troupe
        .pause(seconds, call)
        .then(
            Bit.now(
                () -> {
                  // Another step may have taken the hand over.
                  if (actor.conduct().hand(grip).keys() == raised) {
                    approach.withdraw(actor, grip);
                  }
                }))
        .then(troupe.pause(0.35, call));
  }

  /** A body without arms points with its nose. */
  private static Pose aimed(Pose standing, Anchor grip, Point2D target) {
    Pose pose = standing.plus("torso", standing.view() == View.FRONT ? 0 : -4).plus("tail", 16);
    return Extremity.arm(pose, grip)
        .map(
            arm -> {
              Point2D shoulder = arm.root(pose);
              double share = 0.985 * arm.length(pose) / Math.max(1, shoulder.distance(target));
              return Arms.shaped(
                  Arms.place(
                      pose,
                      grip,
                      new Point2D.Double(
                          shoulder.getX() + share * (target.getX() - shoulder.getX()),
                          shoulder.getY() + share * (target.getY() - shoulder.getY())),
                      0),
                  grip,
                  Hand.POINT);
            })
        .orElseGet(() -> pose.plus("dx", 14).plus("head", 5));
  }

  Bit touch(Regard step, Call call) {
    LiveActor actor = troupe.subject(call);
    Anchor grip = approach.leadingHand(actor);
    return troupe
        .locate(step.target(), actor, call)
        .filter(site -> !actor.equals(site.actor()))
        .map(
            site -> {
              Point2D point = place(site, actor);
              return approach
                  .within(actor, grip, point, site, call)
                  .then(approach.reach(actor, grip, point, Hand.OPEN, site, call))
                  .then(troupe.pause(0.35, call))
                  .then(approach.withdrawing(actor, grip, call));
            })
        .orElse(Bit.NOTHING);
  }

  /**
   * An actor is touched on the shoulder, or as high as one gets; and something large where it is
   * nearest.
   */
  private Point2D place(Landmark site, LiveActor actor) {
    LiveActor other = site.actor();
    if (other != null) {
      Point2D chest =
          Extremity.arm(other.pose(), Anchor.GRIP).isPresent()
              ? Arms.chest(other.pose())
              : other.pose().posed().anchor(Anchor.HAT);
      return new Point2D.Double(
          chest.getX() + Math.signum(actor.x() - other.x()) * 0.09 * other.actor().height(),
          Math.max(
              chest.getY(),
              Arms.chest(actor.standing(actor.x(), other.depth(), Facing.RIGHT)).getY()
                  - 0.35 * Arms.length(actor.pose())));
    }
    Spot spot = site.spot();
    if (spot == null) {
      return site.point();
    }
    Rectangle2D box = spot.box(troupe.furniture().ground());
    return new Point2D.Double(
        site.over(actor.x(), 45),
        site.top()
            .orElse(
                Boxes.clamp(Arms.chest(actor.pose()).getY(), box.getMinY(), box.getMaxY() - 20)));
  }
}
