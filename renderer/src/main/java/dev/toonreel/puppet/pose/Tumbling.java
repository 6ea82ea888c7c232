package dev.toonreel.puppet.pose;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.OptionalDouble;

/** Crouches, falls and spins, measured by the body that does them. */
final class Tumbling {
  /** Half the depth of a slim chest, as a share of the height. */
  private static final double THICK = 0.075;

  /**
   * The share of its half width by which the box of a body with round corners may dip as it tips.
   */
  private static final double ROUNDED = 0.5;

  private Tumbling() {}

  /**
   * Lowers the hips by a share of the legs; a body without any squashes. The feet are left to
   * {@link Planting}.
   */
  static Pose crouched(Pose pose, double share) {
    if (share == 0) {
      return pose;
    }
    OptionalDouble legs =
        Extremity.legs(pose).stream()
            .filter(leg -> leg.lower() != null)
            .mapToDouble(leg -> leg.length(pose))
            .min();
    // From the front a knee can only bend outward, which soon looks like a frog's.
    return legs.isPresent() && pose.view() != View.FRONT
        ? pose.shifted(0, share * legs.getAsDouble())
        : pose.plus("sy", -0.4 * share).plus("sx", 0.2 * share);
  }

  /** Lifts a body that leans about its base, so that it rocks on its edge. */
  static Pose rocked(Pose leant) {
    Pose upright = Pose.atRest(leant.body(), leant.view(), leant.placement());
    Rectangle2D box = upright.posed().face();
    AffineTransform head = leant.posed().transform(leant.posed().jointOf(Anchor.EYES));
    double tilt = Math.abs(Math.sin(Math.atan2(head.getShearY(), head.getScaleX())));
    double sunk =
        leant.posed().face().getMaxY()
            - Math.max(upright.placement().y(), box.getMaxY())
            - ROUNDED * tilt * box.getWidth() / 2;
    return sunk > 0 ? leant.shifted(0, -sunk) : leant;
  }

  /** Tips it over, from 1 on its back to -1 on its face, with nothing below the floor. */
  static Pose fallen(Pose standing, double share) {
    if (share == 0) {
      return standing;
    }
    double floor = standing.placement().y();
    double degrees = 88 * Boxes.clamp(share, -1, 1);
    double flat = Math.abs(Math.sin(Math.toRadians(degrees)));
    // The feet go out from under it, so that it lands about where it stood.
    Pose pose =
        standing
            .plus("rot", degrees)
            .plus("dx", Math.signum(share) * 0.4 * Body.STANDARD_HEIGHT * flat * flat);
    if (pose.view() == View.FRONT || pose.body().set() != JointSet.TWOS) {
      return pose.shifted(
          0, -Math.min(1, 4 * flat) * Math.max(0, pose.posed().bounds().getMaxY() - floor));
    }
    pose = pose.shifted(0, -thickness(pose) * flat);
    // A large head props the body up.
    Rectangle2D head = pose.posed().face();
    double sunk = Math.max(0, head.getMaxY() - 0.04 * head.getHeight() - floor);
    double span =
        Math.max(
            1,
            Math.abs(head.getCenterX() - pose.posed().anchor(Anchor.SEAT).getX())
                + Math.abs(standing.posed().anchor(Anchor.SEAT).getY() - floor));
    return pose.plus("rot", -Math.signum(share) * Math.toDegrees(Math.atan(sunk / span)));
  }

  /** Turns it on the spot through its views. No body has a back, so that half goes by edge on. */
  static Pose spun(Pose pose, double turns) {
    if (turns == Math.rint(turns)) {
      return pose;
    }
    double start =
        pose.forward() * (pose.view() == View.FRONT ? 0 : pose.view() == View.SIDE ? 0.25 : 0.125);
    double angle = 2 * Math.PI * (start + pose.forward() * turns);
    double across = Math.sin(angle);
    boolean away = Math.cos(angle) < 0;
    View view =
        away || Math.abs(across) > 0.9
            ? View.SIDE
            : Math.abs(across) > 0.4 ? View.THREE_QUARTER : View.FRONT;
    Placement at = pose.placement();
    return pose.with(
            view, new Placement(at.x(), at.y(), at.height(), view != View.FRONT && across < 0))
        .plus("sx", away ? 0.3 * Math.cos(angle) : 0);
  }

  /** A body with broad shoulders is as stout from the side. */
  private static double thickness(Pose pose) {
    Posed front = Pose.atRest(pose.body(), View.FRONT, pose.placement()).posed();
    return Math.max(
        THICK * pose.placement().height(),
        front
            .pivot("right arm")
            .map(shoulder -> Math.abs(shoulder.getX() - pose.placement().x()))
            .orElse(0.0));
  }
}
