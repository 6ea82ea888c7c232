package dev.toonreel.stage.acting;

import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.motion.Stance;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Perspective;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Optional;

/**
 * One actor at one instant.
 *
 * @param pose as it is drawn, after every pass
 * @param position of its feet as they are drawn, which is higher where it is further back
 */
public record ActorState(
    ActorTracks tracks, double time, Stance stance, Position position, Pose pose) {
  public Actor actor() {
    return tracks.actor();
  }

  public boolean visible() {
    return tracks.visibleAt(time);
  }

  /** Returns the line that it is saying. */
  public Optional<Speaking> line() {
    return tracks.conduct().face().lineAt(time);
  }

  public double depth() {
    return tracks.conduct().depthAt(time);
  }

  public Optional<Posture> posture() {
    return tracks.conduct().postures().at(time);
  }

  /** Returns the name of what it looks at. */
  public Optional<String> looking() {
    return tracks.conduct().gaze().at(time);
  }

  /** Returns how it is turned, from -1, which is left, through front to 1. */
  public double turn() {
    return tracks.turnAt(time);
  }

  /**
   * Returns the place of something in a hand or the mouth, at the scale of its depth.
   *
   * @param tilts whether it turns with that part
   */
  public AffineTransform grip(Anchor grip, boolean tilts) {
    Grasp hand = tracks.conduct().hand(grip);
    AffineTransform held = pose.posed().grip(grip);
    double busy = hand.busyShare(time);
    double x = held.getTranslateX();
    double y = held.getTranslateY();
    if (!tilts) {
      held.setTransform(pose.forward(), 0, 0, 1, x, y);
    }
    if (busy > 0) {
      if (Arms.isWide(pose.body())
          || Extremity.arm(pose, grip).filter(arm -> arm.lower() != null).isEmpty()) {
        Point2D slip = tracks.turning().slipAt(time, pose.placement(), grip);
        held.preConcatenate(AffineTransform.getTranslateInstance(slip.getX(), slip.getY()));
      }
      held.scale(Math.max(0.2, tracks.turning().outAt(time)), 1);
      held.rotate(-Math.toRadians(hand.tiltAt(time)));
    }
    held.scale(Perspective.scale(depth()), Perspective.scale(depth()));
    return held;
  }
}
