package dev.toonreel.stage.acting;

import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.time.SmoothStep;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * Fits a move's arms to what it was not written for: a view from the side, or a right hand that is
 * full.
 *
 * @param aside how far, at a time, the actor is kept from showing the view that its moves ask for
 */
record Adapting(Occupation occupation, Grasp right, DoubleUnaryOperator aside) implements Solver {
  private static final List<String> PARTS = List.of("arm", "forearm", "hand");

  @Override
  public Pose solve(Pose pose, double time) {
    Optional<Extremity> near = Extremity.arm(pose, Anchor.GRIP);
    double frontal =
        pose.view() == View.FRONT ? 0 : occupation.frontal(time) * aside.applyAsDouble(time);
    frontal = frontal > 0 && Arms.isFrontal(pose) ? 0 : frontal;
    double full = right.busyShare(time) * (1 - occupation.travelling(time));
    if (near.isEmpty() || frontal + full == 0) {
      return pose;
    }
    if (frontal > 0 && pose.view() == View.THREE_QUARTER) {
      return exchanged(pose, frontal);
    }
    List<String> names = pose.body().channels().names();
    double turned = frontal;
    double spare =
        Extremity.arm(pose, Anchor.OTHER_GRIP)
            .map(far -> near.get().effort(pose) - far.effort(pose))
            .orElse(0.0);
    double lent = full * SmoothStep.at(spare / 50);
    double outward = Arms.outward(pose, Anchor.OTHER_GRIP);
    return pose.changed(
        values -> {
          for (String part : PARTS) {
            int left = names.indexOf("left " + part);
            int other = names.indexOf("right " + part);
            if (left >= 0 && other >= 0) {
              // Outward becomes forward, and an elbow that bent inward bends the only way it can.
              boolean elbow = part.equals("forearm");
              values[left] +=
                  turned * ((elbow ? Math.abs(values[left]) : -values[left]) - values[left]);
              values[other] += elbow ? turned * (Math.abs(values[other]) - values[other]) : 0;
              values[left] += lent * (outward * values[other] - values[left]);
            }
          }
        });
  }

  /**
   * A three-quarter view is much like the front, but with the right limbs on the other side of the
   * picture.
   */
  private static Pose exchanged(Pose pose, double share) {
    List<String> names = pose.body().channels().names();
    Expression face = pose.expression();
    return pose.changed(
            values -> {
              for (String part : List.of("arm", "forearm", "hand", "leg", "shin", "foot")) {
                int left = names.indexOf("left " + part);
                int right = names.indexOf("right " + part);
                if (left >= 0 && right >= 0) {
                  double gap = share * (values[right] - values[left]);
                  values[left] += gap;
                  values[right] -= gap;
                }
              }
            })
        .with(share > 0.5 ? face.withHands(face.rightHand(), face.leftHand()) : face);
  }
}
