package dev.toonreel.stage;

import dev.toonreel.library.acting.Handbook;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Gesture;
import dev.toonreel.puppet.pose.HandPlace;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.world.Perspective;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays the handbook's rows of poses on one hand. */
record Routines(Troupe troupe) {
  Bit play(String name, LiveActor actor, Anchor grip, Call call) {
    Bit bit = Bit.NOTHING;
    for (Handbook.KeyPose key : Handbook.shipped().routine(name)) {
      bit =
          bit.then(
                  Bit.now(
                      () ->
                          actor
                              .conduct()
                              .hand(grip)
                              .key(
                                  troupe.now(),
                                  key.over(),
                                  mouthing(
                                      toLips(pose(key, grip, actor), key.tilt(), grip, actor),
                                      key.mouth()),
                                  key.tilt())))
              .then(troupe.pause(key.over() + key.hold(), call));
    }
    return bit;
  }

  /**
   * A place by the mouth is meant for the near rim of what the hand holds, whatever its size and
   * grip.
   */
  private Gesture toLips(Gesture gesture, double tilt, Anchor grip, LiveActor actor) {
    HandPlace hand = grip == Anchor.GRIP ? gesture.right() : gesture.left();
    Optional<Props.State> held = troupe.props().heldBy(actor.id(), grip);
    if (hand == null || hand.from() != HandPlace.Origin.MOUTH || held.isEmpty()) {
      return gesture;
    }
    Rectangle2D box = held.get().prop().heldBy(new AffineTransform()).bounds();
    Point2D rim =
        AffineTransform.getRotateInstance(-Math.toRadians(tilt))
            .transform(
                new Point2D.Double(
                    box.getX() + 0.25 * box.getWidth(),
                    box.getY() + (tilt > 0 ? 0.1 : 0.35) * box.getHeight()),
                null);
    double length = Arms.length(actor.pose()) / Perspective.scale(actor.depth());
    HandPlace moved =
        hand.at(hand.from(), hand.ahead() - rim.getX() / length, hand.down() - rim.getY() / length);
    return grip == Anchor.GRIP
        ? new Gesture(gesture.turns(), gesture.left(), moved)
        : new Gesture(gesture.turns(), moved, gesture.right());
  }

  /** A line that is being spoken keeps the mouth. */
  private static Solver mouthing(Gesture gesture, @Nullable Mouth mouth) {
    return (pose, time) ->
        gesture.solve(
            mouth == null || pose.expression().mouth() != null
                ? pose
                : pose.with(pose.expression().withMouth(mouth)),
            time);
  }

  static Gesture pose(Handbook.KeyPose key, Anchor grip, LiveActor actor) {
    Gesture pose = grip == Anchor.GRIP ? key.pose() : key.pose().swapped();
    return actor.seat().isSeated() ? pose.seated() : pose;
  }
}
