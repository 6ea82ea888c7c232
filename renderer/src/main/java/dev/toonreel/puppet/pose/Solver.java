package dev.toonreel.puppet.pose;

/**
 * One pass over a pose, such as planting its feet or bending an arm. Passes run in a fixed order,
 * each on the last one's result. That result depends on the pose and the time alone, never on the
 * frames made before, so any frame can be made by itself.
 */
@FunctionalInterface
public interface Solver {
  /** Leaves a pose as it is. */
  Solver NONE = (pose, time) -> pose;

  Pose solve(Pose pose, double time);
}
