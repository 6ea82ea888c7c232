package dev.toonreel.puppet.pose;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.rig.Anchor;
import java.awt.geom.Point2D;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;

/**
 * Keeps a squat body out of the floor, which its edge and its hands reach as soon as it leans.
 *
 * @param busy how far a hand has other work at a time, and so must stay where it is
 */
public record Grounding(ToDoubleBiFunction<Anchor, Double> busy) implements Solver {
  /** From the palm to the fingertips, in arm's lengths. */
  private static final double FINGERS = 0.22;

  @Override
  public Pose solve(Pose low, double time) {
    double right = busy.applyAsDouble(Anchor.GRIP, time);
    double left = busy.applyAsDouble(Anchor.OTHER_GRIP, time);
    Pose pose = low.toward(Tumbling.rocked(low), 1 - Math.max(left, right));
    return lifted(lifted(pose, Anchor.OTHER_GRIP, 1 - left), Anchor.GRIP, 1 - right);
  }

  /** Swings a hand outward by a share of what takes it off the floor. */
  private static Pose lifted(Pose pose, Anchor grip, double share) {
    return Extremity.arm(pose, grip)
        .map(
            arm -> {
              Point2D shoulder = arm.root(pose);
              Point2D hand = arm.tip(pose);
              double lowest =
                  Math.min(hand.getY(), pose.placement().y() - FINGERS * arm.length(pose));
              double span = Math.max(1, shoulder.distance(hand));
              DoubleUnaryOperator angle =
                  level ->
                      Math.toDegrees(
                          Math.acos(Boxes.clamp((level - shoulder.getY()) / span, -1, 1)));
              return pose.plus(
                  arm.upper(),
                  share
                      * Arms.outward(pose, grip)
                      * (angle.applyAsDouble(lowest) - angle.applyAsDouble(hand.getY())));
            })
        .orElse(pose);
  }
}
