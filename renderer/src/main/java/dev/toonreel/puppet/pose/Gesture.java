package dev.toonreel.puppet.pose;

import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A held pose that suits any body: turns of the spine and the loose parts, and places for the
 * hands.
 *
 * @param turns what it adds to each channel
 */
public record Gesture(Map<String, Double> turns, @Nullable Hold left, @Nullable Hold right)
    implements Solver {
  public static final Gesture REST = new Gesture(Map.of(), null, null);

  /** A lean seen from the front is a tilt, and this much of it is enough. */
  private static final double FROM_THE_FRONT = 0.3;

  /** What a hand's place is measured from. */
  public enum Origin {
    CHEST,
    MOUTH,
    EYES,
    /** The shoulder, and outward on its own side wherever the view shows one. */
    SIDE
  }

  /** Where a hand goes, in arm's lengths; ahead is outward when seen from the front. */
  public record Hold(Origin from, double ahead, double down, Hand shape, double wrist) {}

  /** Returns it with the hands exchanged. */
  public Gesture swapped() {
    return new Gesture(turns, right, left);
  }

  /** Returns it with another's hands where it places none. */
  public Gesture over(Gesture under) {
    return new Gesture(
        turns, left == null ? under.left : left, right == null ? under.right : right);
  }

  /** Returns it for one whose hips must stay on a seat. */
  public Gesture seated() {
    Map<String, Double> above = new HashMap<>(turns);
    above.keySet().removeAll(Channels.WHOLE_BODY);
    return new Gesture(above, left, right);
  }

  @Override
  public Pose solve(Pose pose, double time) {
    double share =
        Arms.isFrontal(pose) ? FROM_THE_FRONT : pose.body().set() == JointSet.FOURS ? 0.6 : 1;
    List<String> names = pose.body().channels().names();
    Pose turned =
        pose.changed(
            values ->
                turns.forEach(
                    (name, amount) -> {
                      int index = names.indexOf(name);
                      if (index >= 0) {
                        values[index] += amount * (name.equals("dy") ? 1 : share);
                      }
                    }));
    return hold(hold(turned, Anchor.OTHER_GRIP, left), Anchor.GRIP, right);
  }

  private static Pose hold(Pose pose, Anchor grip, @Nullable Hold hold) {
    Optional<Extremity> arm = hold == null ? Optional.empty() : Extremity.arm(pose, grip);
    if (hold == null || arm.isEmpty()) {
      return pose;
    }
    Point2D from =
        switch (hold.from()) {
          case CHEST -> chest(pose, arm.get(), hold);
          case SIDE -> arm.get().root(pose);
          case MOUTH -> pose.posed().anchor(Anchor.MOUTH);
          case EYES -> pose.posed().anchor(Anchor.EYES);
        };
    double length = arm.get().length(pose);
    double ahead =
        Arms.isFrontal(pose)
            ? 0.8 * Math.abs(hold.ahead()) * Arms.outward(pose, grip)
            : hold.ahead();
    // In a three-quarter view the near arm's own side is behind it.
    if (hold.from() == Origin.SIDE
        && pose.view() == View.THREE_QUARTER
        && !Arms.isFrontal(pose)
        && grip == Anchor.GRIP) {
      Point2D out =
          new Point2D.Double(
              from.getX() - pose.forward() * ahead * length, from.getY() + hold.down() * length);
      return Arms.shaped(
          arm.get().reach(arm.get().straightened(pose, -hold.wrist()), out, -1),
          grip,
          hold.shape());
    }
    Point2D target =
        new Point2D.Double(
            from.getX() + pose.forward() * ahead * length, from.getY() + hold.down() * length);
    return Arms.shaped(Arms.place(pose, grip, target, hold.wrist()), grip, hold.shape());
  }

  /** A hand that is far out or hangs goes by its own shoulder, so that it clears a wide body. */
  private static Point2D chest(Pose pose, Extremity arm, Hold hold) {
    Point2D middle = Arms.chest(pose);
    Point2D own = arm.root(pose);
    double share =
        Math.max(
            SmoothStep.at(Math.abs(hold.ahead()) / 0.6), SmoothStep.at((hold.down() - 0.7) / 0.25));
    return new Point2D.Double(middle.getX() + share * (own.getX() - middle.getX()), own.getY());
  }
}
