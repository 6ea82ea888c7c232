package dev.toonreel.puppet.pose;

import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.Rig;
import dev.toonreel.puppet.rig.View;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Places hands, in any view. */
public final class Arms {
  /** Every hand that is placed asks for this several times. */
  private static final Map<Rig, Double> SPREADS = Collections.synchronizedMap(new WeakHashMap<>());

  private Arms() {}

  /**
   * Puts a hand on a point, with the elbow where a person would have it; a body without that arm
   * stays as it is.
   */
  public static Pose place(Pose pose, Anchor grip, Point2D target, double wrist) {
    return Extremity.arm(pose, grip)
        .map(
            arm -> {
              double way = elbow(pose, arm, grip, target);
              return arm.reach(arm.straightened(pose, wrist * way), target, way);
            })
        .orElse(pose);
  }

  /**
   * Returns the sign of an elbow's bend, which is inward for a hand that goes across the front of
   * the body.
   */
  static double elbow(Pose pose, Extremity arm, Anchor grip, Point2D target) {
    double outward = outward(pose, grip);
    boolean across =
        isFrontal(pose) && (target.getX() - arm.root(pose).getX()) * pose.forward() * outward < 0;
    return across ? -outward : outward;
  }

  /** Returns the sign of the channels that swing an arm forward, or from the front outward. */
  public static double outward(Pose pose, Anchor grip) {
    return isFrontal(pose) && grip != Anchor.GRIP ? -1 : 1;
  }

  /**
   * Tells whether an arm hangs on each side, as from the front, and in every view of a body that is
   * drawn only so.
   */
  public static boolean isFrontal(Pose pose) {
    return pose.view() == View.FRONT || spread(pose.body(), pose.view()) > 0.5;
  }

  /** Tells whether a body is too wide for a hand to get across it. */
  public static boolean isWide(Body body) {
    return spread(body, View.FRONT) > 1.15;
  }

  /** Returns how far the right shoulder is ahead of the left, in arm's lengths. */
  private static double spread(Body body, View view) {
    return SPREADS.computeIfAbsent(body.rig(view), rig -> measureSpread(body, view));
  }

  private static double measureSpread(Body body, View view) {
    Pose rest = Pose.atRest(body, view, new Placement(0, 0, Body.STANDARD_HEIGHT, false));
    return 2
        * (rest.posed().pivot("right arm").orElseGet(() -> chest(rest)).getX() - chest(rest).getX())
        / length(rest);
  }

  public static Pose shaped(Pose pose, Anchor grip, Hand shape) {
    Expression face = pose.expression();
    return pose.with(
        grip == Anchor.GRIP
            ? face.withHands(face.leftHand(), shape)
            : face.withHands(shape, face.rightHand()));
  }

  /** Returns the point between the shoulders. */
  public static Point2D chest(Pose pose) {
    Posed posed = pose.posed();
    Point2D right = posed.pivot("right arm").orElseGet(() -> posed.anchor(Anchor.MOUTH));
    Point2D left = posed.pivot("left arm").orElse(right);
    return new Point2D.Double((left.getX() + right.getX()) / 2, (left.getY() + right.getY()) / 2);
  }

  /** Returns the length of an arm, or what it would be on a body that has none. */
  public static double length(Pose pose) {
    return Extremity.arm(pose, Anchor.GRIP)
        .map(arm -> arm.length(pose))
        .orElse(0.3 * pose.placement().height());
  }
}
