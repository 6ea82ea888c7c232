package dev.toonreel.puppet.pose;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.Rig;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Places hands, in any view. */
public final class Arms {
  /** Every hand that is placed asks for this several times. */
  private static final Map<Rig, Double> SPREADS = Collections.synchronizedMap(new WeakHashMap<>());

  /** The degrees of a folded elbow, and the most that folding adds, lest a forearm whip round. */
  private static final double FOLDED = 128;

  private static final double MOST = 75;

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
    return pose.with(pose.expression().withHand(grip, shape, false));
  }

  /**
   * Returns a pose some share of the way to another, with the elbows folded as {@link #folded}
   * says.
   */
  static Pose between(Pose from, Pose to, double share) {
    Pose pose = from.toward(to, share);
    for (Anchor grip : List.of(Anchor.OTHER_GRIP, Anchor.GRIP)) {
      pose = folded(pose, grip, raised(from, grip), raised(to, grip), share);
    }
    return pose;
  }

  /** Returns the degrees by which an upper arm is from hanging, whatever the lean. */
  private static double raised(Pose pose, Anchor grip) {
    List<String> names = pose.body().channels().names();
    return pose.channel(names.indexOf(grip == Anchor.GRIP ? "right arm" : "left arm"))
        + pose.channel(names.indexOf("torso"));
  }

  /**
   * Folds the elbow of an arm that is on its way up or down, so that the hand keeps near the body.
   * Angles that only blend would swing it out like a wing.
   *
   * @param from the shoulder's degrees at the start, and {@code to} at the end
   */
  static Pose folded(Pose pose, Anchor grip, double from, double to, double share) {
    double middle = Math.max(0, 4 * share * (1 - share));
    double fold =
        middle * (2 - middle) * SmoothStep.at((Math.abs(Math.abs(to) - Math.abs(from)) - 50) / 60);
    String elbow = grip == Anchor.GRIP ? "right forearm" : "left forearm";
    if (fold <= 0 || pose.posed().pivot(elbow).isEmpty()) {
      return pose;
    }
    return pose.plus(
        elbow,
        fold
            * Boxes.clamp(
                Math.copySign(FOLDED, from + to)
                    - pose.channel(pose.body().channels().indexOf(elbow)),
                -MOST,
                MOST));
  }

  /** Lets each idle arm hang, though the chest has leant by some degrees. */
  static Pose hanging(Pose leant, double degrees) {
    Pose pose = leant;
    for (Anchor grip : List.of(Anchor.OTHER_GRIP, Anchor.GRIP)) {
      Optional<Extremity> arm = degrees == 0 ? Optional.empty() : Extremity.arm(leant, grip);
      if (arm.isPresent()) {
        pose =
            pose.plus(
                arm.get().upper(),
                -0.85 * degrees * (1 - SmoothStep.at((arm.get().effort(leant) - 30) / 40)));
      }
    }
    return pose;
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
