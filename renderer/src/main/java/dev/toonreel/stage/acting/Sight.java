package dev.toonreel.stage.acting;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.View;
import java.awt.geom.Point2D;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Something to look at.
 *
 * @param name as a trace gives it; null for nothing in particular
 */
public record Sight(@Nullable String name, Bearing from) {
  public static final Sight NONE = fixed(null, 0, 0, 0, 0);
  public static final Sight CAMERA =
      new Sight(
          "camera",
          (pose, time) ->
              pose.view() == View.FRONT ? new Look(0, 0, 0, 0) : new Look(-0.6, 0, -0.7, 0));
  public static final Sight UP = fixed("up", 0.2, -1, 0, 17);
  public static final Sight DOWN = fixed("down", 0.1, 1, 0, -17);
  public static final Sight AWAY = fixed("away", -1, 0.4, -0.9, -6);

  /**
   * What the eyes and the head do, as {@link Expression} measures it.
   *
   * @param pitch degrees that the head lifts
   */
  public record Look(double x, double y, double turn, double pitch) {}

  /** Tells how it is looked at from a pose. */
  @FunctionalInterface
  public interface Bearing {
    Look of(Pose pose, double time);
  }

  private static Sight fixed(@Nullable String name, double x, double y, double turn, double pitch) {
    return new Sight(name, (pose, time) -> new Look(x, y, turn, pitch));
  }

  /** Returns the sight of a point of the stage, which may move. */
  public static Sight of(String name, DoubleFunction<Point2D> where) {
    return new Sight(name, (pose, time) -> toward(pose, where.apply(time)));
  }

  /** Returns the sight of something that the looker holds. */
  public static Sight inHand(String name) {
    return fixed(name, 0.5, 0.8, 0, -6);
  }

  private static Look toward(Pose pose, Point2D point) {
    Point2D eyes = pose.posed().anchor(Anchor.EYES);
    double ahead = (point.getX() - pose.placement().x()) * pose.forward();
    double slope =
        (point.getY() - eyes.getY()) / Math.max(170, Math.abs(point.getX() - eyes.getX()));
    double side = Boxes.clamp(ahead / 140, -1, 1);
    double y = Boxes.clamp(1.3 * slope, -1, 1);
    if (pose.view() == View.FRONT) {
      return new Look(0.8 * side, y, 0.6 * side, 0);
    }
    return new Look(
        side > 0 ? 0.5 * side : side,
        y,
        Math.min(0, side),
        Boxes.clamp(-0.36 * Math.toDegrees(Math.atan(slope)), -14, 16));
  }
}
