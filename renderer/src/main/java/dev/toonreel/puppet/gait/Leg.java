package dev.toonreel.puppet.gait;

import dev.toonreel.puppet.rig.Posed;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * One leg of a side view: where its channels put the foot, and the channels that put the foot
 * somewhere. Lengths are those of a body 540 tall.
 *
 * @param parent the joint that the hip hangs from
 * @param knee null for a stiff leg
 * @param foot null if the foot is drawn as part of the leg
 * @param ankle the foot's pivot, else the point of the sole below the lowest joint
 * @param sole from heel to toe, at rest
 */
record Leg(
    String parent,
    Hinge hip,
    @Nullable Hinge knee,
    @Nullable Hinge foot,
    Point2D ankle,
    Line2D sole) {
  /** A joint, and the index of the channel that turns it. */
  record Hinge(int channel, Point2D pivot) {}

  /** Knees stop just short of straight, where the slightest change of reach would snap them. */
  private static final double STRAIGHTEST = 0.997;

  double length() {
    return knee == null
        ? hip.pivot().distance(ankle)
        : hip.pivot().distance(knee.pivot()) + knee.pivot().distance(ankle);
  }

  private double reach() {
    return knee == null ? length() : STRAIGHTEST * length();
  }

  /** Returns where a pose puts the foot; {@code body} is that pose's, apart from its legs. */
  Foot footIn(double[] pose, Posed body) {
    AffineTransform end = end(pose, body);
    Point2D at = end.transform(ankle, null);
    double pitch = Math.toDegrees(Math.atan2(-end.getShearY(), end.getScaleX()));
    return new Foot(at.getX() - ankle.getX(), ankle.getY() - at.getY(), pitch);
  }

  /** Returns how far the heel or toe is under the ground; negative if both are above it. */
  double depthIn(double[] pose, Posed body) {
    AffineTransform end = end(pose, body);
    double heel = end.transform(sole.getP1(), null).getY();
    double toe = end.transform(sole.getP2(), null).getY();
    return Math.max(heel, toe) - sole.getY1();
  }

  /** Returns the knee's angle in degrees: negative when it points forward, as a person's does. */
  double bendIn(double[] pose) {
    return knee == null
        ? 0
        : pose[knee.channel()]
            + turn(between(hip.pivot(), knee.pivot()), between(knee.pivot(), ankle));
  }

  /** Returns how far the hip must come down to reach a foot; negative if it has length to spare. */
  double shortfall(Foot target, Posed body) {
    AffineTransform inward = inward(body);
    Point2D to = fromHip(target, inward);
    Point2D up = inward.deltaTransform(new Point2D.Double(0, -1), null);
    double a = dot(up, up);
    double b = dot(to, up);
    double c = dot(to, to) - reach() * reach();
    return (-b - Math.sqrt(Math.max(0, b * b - a * c))) / a;
  }

  /**
   * Draws a foot toward the hip as the leg nears its full length, so that the knee straightens
   * gradually. It acts over the last {@code margin} of the reach.
   */
  Foot eased(Foot target, double margin, Posed body) {
    Point2D at = body.transform(parent).transform(hip.pivot(), null);
    Foot atHip = new Foot(at.getX() - ankle.getX(), ankle.getY() - at.getY(), target.pitch());
    double span = Math.hypot(target.x() - atHip.x(), target.lift() - atHip.lift());
    double over = span - (reach() - margin);
    return over <= 0 || margin <= 0
        ? target
        : atHip.toward(target, (reach() - margin * Math.exp(-over / margin)) / span);
  }

  /**
   * Sets this leg's channels so that the foot is on a target, or as near as it reaches.
   *
   * @param bend -1 to point the knee forward, 1 to point it back
   */
  void place(Foot target, double bend, double[] pose, Posed body) {
    AffineTransform inward = inward(body);
    Point2D to = fromHip(target, inward);
    double shin = 0;
    Point2D limb = between(hip.pivot(), ankle);
    if (knee != null) {
      Point2D upper = between(hip.pivot(), knee.pivot());
      Point2D lower = between(knee.pivot(), ankle);
      double span = Math.min(dot(to, to), reach() * reach());
      double cosine =
          (span - dot(upper, upper) - dot(lower, lower))
              / (2 * Math.sqrt(dot(upper, upper) * dot(lower, lower)));
      shin = bend * Math.toDegrees(Math.acos(Curves.clamp(cosine, -1, 1))) - turn(upper, lower);
      pose[knee.channel()] = shin;
      limb = between(hip.pivot(), turning(knee, pose).transform(ankle, null));
    }
    pose[hip.channel()] = turn(limb, to);
    if (foot != null) {
      double pitch = Math.toRadians(target.pitch());
      Point2D toe =
          inward.deltaTransform(new Point2D.Double(Math.cos(pitch), -Math.sin(pitch)), null);
      pose[foot.channel()] = turn(new Point2D.Double(1, 0), toe) - pose[hip.channel()] - shin;
    }
  }

  private AffineTransform end(double[] pose, Posed body) {
    AffineTransform end = body.transform(parent);
    end.concatenate(turning(hip, pose));
    end.concatenate(turning(knee, pose));
    end.concatenate(turning(foot, pose));
    return end;
  }

  private static AffineTransform turning(@Nullable Hinge hinge, double[] pose) {
    return hinge == null
        ? new AffineTransform()
        : AffineTransform.getRotateInstance(
            -Math.toRadians(pose[hinge.channel()]), hinge.pivot().getX(), hinge.pivot().getY());
  }

  private AffineTransform inward(Posed body) {
    try {
      return body.transform(parent).createInverse();
    } catch (NoninvertibleTransformException e) {
      // A body squashed to nothing shows no legs, so any answer will do.
      return new AffineTransform();
    }
  }

  private Point2D fromHip(Foot target, AffineTransform inward) {
    Point2D at = new Point2D.Double(ankle.getX() + target.x(), ankle.getY() - target.lift());
    return between(hip.pivot(), inward.transform(at, null));
  }

  private static Point2D between(Point2D from, Point2D to) {
    return new Point2D.Double(to.getX() - from.getX(), to.getY() - from.getY());
  }

  private static double dot(Point2D a, Point2D b) {
    return a.getX() * b.getX() + a.getY() * b.getY();
  }

  /** Returns the degrees, counter-clockwise on screen, from one direction to another. */
  private static double turn(Point2D from, Point2D to) {
    return Math.toDegrees(
        Math.atan2(from.getY() * to.getX() - from.getX() * to.getY(), dot(from, to)));
  }
}
