package dev.toonreel.puppet.pose;

import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Puts a hand on a point of the stage, with a lean, a crouch or a stretch where the arm is too
 * short. A body without hands uses its mouth. The feet are left to {@link Planting}.
 *
 * @param effort from -1, a hop as high as it can, through 0, upright, to 1, a deep crouch
 * @param seated whether the hips must stay where they are
 */
public record Reach(Anchor grip, Point2D target, double effort, boolean seated, Hand shape)
    implements Solver {
  /** Stage pixels by which the whole body makes up for what its breathing or its move adds. */
  private static final double SLACK = 50;

  /** The share of an arm's length that is still comfortable. */
  private static final double COMFORT = 0.92;

  /**
   * A reach at an easy level is this long, so that the body leans into it and two who meet keep
   * their heads apart.
   */
  private static final double AMPLE = 1.06;

  /** The efforts that are tried on each side of upright. */
  private static final int TRIES = 25;

  /** What it takes to get to a point, and by how many stage pixels it is still missed. */
  public record Plan(double effort, double miss) {}

  /** Finds the least effort with which a pose gets to a point from where it is. */
  public static Plan plan(Pose pose, Anchor grip, Point2D target, boolean seated) {
    return least(
        pose, seated, bent -> Math.max(0, origin(bent, grip).distance(target) - span(bent, grip)));
  }

  /** Returns how far ahead of its feet a pose best gets to something at a level. */
  public static double distance(Pose pose, Anchor grip, double level, boolean seated) {
    double effort = planAtLevel(pose, grip, level, seated).effort();
    Pose bent = bent(pose, effort, seated);
    Point2D origin = origin(bent, grip);
    double span = span(bent, grip);
    double drop = origin.getY() - level;
    span *= effort == 0 && drop > -0.7 * span ? AMPLE : COMFORT;
    return (origin.getX() - pose.placement().x()) * pose.forward()
        + Math.sqrt(Math.max(0, span * span - drop * drop));
  }

  /** Finds the least effort with which a pose gets to a level, from the best distance. */
  public static Plan planAtLevel(Pose pose, Anchor grip, double level, boolean seated) {
    return least(
        pose,
        seated,
        bent ->
            Math.max(
                0,
                Math.abs(origin(bent, grip).getY() - level)
                    - (level > origin(bent, grip).getY() ? 0.85 : 0.72) * span(bent, grip)));
  }

  private static Plan least(Pose pose, boolean seated, ToDoubleFunction<Pose> miss) {
    Plan best = new Plan(0, miss.applyAsDouble(pose));
    for (int i = 1; i <= TRIES && best.miss() > 0; i++) {
      for (int way = 1; way >= (seated ? 1 : -1); way -= 2) {
        double effort = (double) way * i / TRIES;
        double missed = miss.applyAsDouble(bent(pose, effort, seated));
        // A greater effort must be worth it.
        best =
            missed < best.miss() - Math.min(2, best.miss() / 2) ? new Plan(effort, missed) : best;
      }
    }
    return best;
  }

  /** A stiff arm, like a mouth, gets to just one distance; the body does the rest. */
  private static Point2D origin(Pose pose, Anchor grip) {
    return bendy(pose, grip)
        .map(arm -> arm.root(pose))
        .orElseGet(() -> raised(pose, grip).posed().anchor(grip));
  }

  private static double span(Pose pose, Anchor grip) {
    return bendy(pose, grip).map(arm -> 0.98 * arm.length(pose)).orElse(0.0);
  }

  private static Optional<Extremity> bendy(Pose pose, Anchor grip) {
    return Extremity.arm(pose, grip).filter(arm -> arm.lower() != null);
  }

  private static Pose raised(Pose pose, Anchor grip) {
    return Extremity.arm(pose, grip).map(arm -> pose.plus(arm.upper(), 70)).orElse(pose);
  }

  private static Pose bent(Pose pose, double effort, boolean seated) {
    if (effort == 0) {
      return pose;
    }
    boolean fours = pose.body().set() == JointSet.FOURS;
    if (effort < 0) {
      double rise = -effort;
      double lean = Math.min(1, 4 * rise);
      return pose.plus("dy", -Body.STANDARD_HEIGHT * (fours ? 1.3 : 1.1) * rise * rise)
          .plus("sy", 0.05 * lean)
          .plus("torso", (fours ? 22 : 3) * lean)
          .plus("head", 12 * lean);
    }
    double lean = Math.pow(effort, 0.7);
    double crouch = seated ? 0 : SmoothStep.at((effort - 0.4) / 0.6);
    double legs =
        Extremity.legs(pose).stream()
                .filter(leg -> leg.lower() != null)
                .mapToDouble(leg -> leg.length(pose))
                .min()
                .orElse(0)
            / pose.scale();
    if (fours) {
      return pose.plus("torso", -24 * lean)
          .plus("head", -52 * lean)
          .plus("dy", 0.3 * legs * crouch);
    }
    boolean handed = Extremity.arm(pose, Anchor.GRIP).isPresent();
    String spine = pose.posed().pivot("torso").isPresent() ? "torso" : "rot";
    double degrees = (seated ? -46 : handed ? -54 : -70) * lean;
    Pose leant =
        Arms.hanging(pose.plus(spine, degrees).plus("head", (handed ? 26 : -30) * lean), degrees);
    // The hips go back as the chest goes forward, or the body would topple.
    return legs > 0
        ? leant.plus("dy", 0.62 * legs * crouch).plus("dx", -0.26 * legs * crouch)
        : Tumbling.rocked(leant.plus("sy", -0.3 * crouch).plus("sx", 0.14 * crouch));
  }

  @Override
  public Pose solve(Pose pose, double time) {
    Pose reaching = Arms.place(bent(pose, effort, seated), grip, target, 0);
    Point2D tip = reaching.posed().anchor(grip);
    double share = Math.min(1, (seated ? SLACK / 6 : SLACK) / Math.max(1e-9, tip.distance(target)));
    return Arms.shaped(
        reaching.shifted(
            share * (target.getX() - tip.getX()), share * (target.getY() - tip.getY())),
        grip,
        shape);
  }
}
