package dev.toonreel.puppet.pose;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.Posed;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An arm or a leg, and the two-bone inverse kinematics that puts its tip somewhere.
 *
 * @param upper the joint at the shoulder or hip
 * @param lower the one at the elbow or knee, which a stiff limb lacks
 * @param end the foot, or the hand if there is one
 * @param grip the tip of an arm; a leg's is its ankle
 */
public record Extremity(String upper, @Nullable String lower, String end, @Nullable Anchor grip) {
  /** Degrees. */
  private static final double ELBOW_OUT = 9;

  private static final List<String> LEGS =
      List.of("left ", "right ", "front left ", "front right ", "back left ", "back right ");

  /**
   * Returns the arm that ends in {@link Anchor#GRIP} or {@link Anchor#OTHER_GRIP}, if that is at
   * the end of an arm.
   */
  public static Optional<Extremity> arm(Pose pose, Anchor grip) {
    String side = grip == Anchor.GRIP ? "right " : "left ";
    return pose.posed().jointOf(grip).startsWith(side)
        ? of(pose, side + "arm", side + "forearm", side + "hand", grip)
        : Optional.empty();
  }

  /** Returns the legs that have feet. */
  public static List<Extremity> legs(Pose pose) {
    List<Extremity> legs = new ArrayList<>();
    for (String side : LEGS) {
      of(pose, side + "leg", side + "shin", side + "foot", null).ifPresent(legs::add);
    }
    return legs;
  }

  private static Optional<Extremity> of(
      Pose pose, String upper, String lower, String end, @Nullable Anchor grip) {
    Posed posed = pose.posed();
    return posed.pivot(upper).isEmpty() || (grip == null && posed.pivot(end).isEmpty())
        ? Optional.empty()
        : Optional.of(
            new Extremity(upper, posed.pivot(lower).isPresent() ? lower : null, end, grip));
  }

  public Point2D root(Pose pose) {
    return pivot(pose, upper);
  }

  public Point2D tip(Pose pose) {
    return grip == null ? pivot(pose, end) : pose.posed().anchor(grip);
  }

  /** Returns the length of the part above the elbow or knee. */
  public double upperLength(Pose pose) {
    return root(pose).distance(lower == null ? tip(pose) : pivot(pose, lower));
  }

  public double length(Pose pose) {
    return upperLength(pose) + (lower == null ? 0 : pivot(pose, lower).distance(tip(pose)));
  }

  /** Returns the degrees by which the elbow or knee is bent, in the sense of its channel. */
  public double bend(Pose pose) {
    if (lower == null) {
      return 0;
    }
    Point2D middle = pivot(pose, lower);
    return turn(pose, root(pose), middle, middle, tip(pose));
  }

  /**
   * Puts the tip on a point of the stage, or as near as it goes.
   *
   * @param way 1 to bend as an elbow does from the side, -1 as a knee does
   */
  public Pose reach(Pose pose, Point2D target, double way) {
    Pose bent = pose;
    if (lower != null) {
      double above = upperLength(pose);
      double below = length(pose) - above;
      double cosine =
          (root(pose).distanceSq(target) - above * above - below * below)
              / Math.max(1e-9, 2 * above * below);
      bent =
          pose.plus(
              lower, way * Math.toDegrees(Math.acos(Boxes.clamp(cosine, -0.96, 1))) - bend(pose));
    }
    Point2D root = root(bent);
    double now = bent.channel(bent.body().channels().indexOf(upper));
    // Of the angles that point that way, an arm takes the one that it can swing to from hanging.
    double middle = grip == null ? now : 60 * way;
    double angle =
        middle + Math.IEEEremainder(now + turn(bent, root, tip(bent), root, target) - middle, 360);
    return bent.plus(upper, angle - now);
  }

  /**
   * Straightens an elbow that has bent the wrong way to make up for a wrist, and aims the arm at a
   * point again.
   */
  Pose locked(Pose pose, Point2D target, double way) {
    double elbow = lower == null ? 0 : pose.channel(pose.body().channels().indexOf(lower));
    if (lower == null || way * elbow >= 0) {
      return pose;
    }
    Pose straight = pose.plus(lower, -elbow);
    return straight.plus(
        upper, turn(straight, root(straight), tip(straight), root(straight), target));
  }

  /** Keeps the elbow clear of the ribs, and aims the forearm at a point from there. */
  Pose heldOut(Pose pose, Point2D target, double way) {
    double inward = ELBOW_OUT - way * pose.channel(pose.body().channels().indexOf(upper));
    if (lower == null || inward <= 0) {
      return pose;
    }
    Pose out = pose.plus(upper, way * inward);
    Point2D elbow = pivot(out, lower);
    return out.plus(lower, turn(out, elbow, tip(out), elbow, target));
  }

  /** Returns the degrees by which its shoulder and elbow, or hip and knee, are turned in all. */
  public double effort(Pose pose) {
    Channels channels = pose.body().channels();
    return Math.abs(pose.channel(channels.indexOf(upper)))
        + (lower == null ? 0 : Math.abs(pose.channel(channels.indexOf(lower))));
  }

  /**
   * Returns the degrees by which the hand or foot is turned on the stage, in the sense of its
   * channel.
   */
  public double pitch(Pose pose) {
    AffineTransform part = pose.posed().transform(end);
    return Math.toDegrees(Math.atan2(-part.getShearY(), pose.forward() * part.getScaleX()));
  }

  /** Turns the hand or foot to such a pitch. */
  public Pose pitched(Pose pose, double degrees) {
    return pose.plus(end, Math.IEEEremainder(degrees - pitch(pose), 360));
  }

  /** Returns the pose with the limb's own channels at rest, but for the hand or foot's. */
  public Pose straightened(Pose pose, double wrist) {
    Channels channels = pose.body().channels();
    return pose.changed(
        values -> {
          values[channels.indexOf(upper)] = 0;
          if (lower != null) {
            values[channels.indexOf(lower)] = 0;
          }
          if (channels.names().contains(end)) {
            values[channels.indexOf(end)] = wrist;
          }
        });
  }

  private static Point2D pivot(Pose pose, String joint) {
    return pose.posed().pivot(joint).orElseThrow();
  }

  private static double turn(Pose pose, Point2D fromA, Point2D toA, Point2D fromB, Point2D toB) {
    double ax = toA.getX() - fromA.getX();
    double ay = toA.getY() - fromA.getY();
    double bx = toB.getX() - fromB.getX();
    double by = toB.getY() - fromB.getY();
    return pose.forward() * Math.toDegrees(Math.atan2(ay * bx - ax * by, ax * bx + ay * by));
  }
}
