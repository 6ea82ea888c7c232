package dev.toonreel.puppet.pose;

import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Track;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Passes that take over from one another, each over some time, as an animator's key poses do. The
 * blend is between angles, so hands travel in arcs. It is written in order of time, and then only
 * read.
 */
public final class Keyed implements Solver {
  /** How many changes may be under way at once; an older one counts as done. */
  private static final int DEEPEST = 3;

  private record Change(
      double start, double seconds, DoubleUnaryOperator ease, Solver to, @Nullable Change before) {}

  private final Track<Change> changes =
      new Track<>(new Change(0, 0, SmoothStep::at, Solver.NONE, null));

  /** Eases into a pass. */
  public void key(double time, double seconds, Solver to) {
    key(time, seconds, SmoothStep::at, to);
  }

  /** Goes briskly into a pass, a little too far, and settles. */
  public void snap(double time, double seconds, Solver to) {
    key(
        time,
        seconds,
        u -> SmoothStep.at(u / 0.6) + 0.09 * Math.sin(Math.PI * SmoothStep.at((u - 0.3) / 0.7)),
        to);
  }

  private void key(double time, double seconds, DoubleUnaryOperator ease, Solver to) {
    changes.set(time, new Change(time, seconds, ease, to, changes.at(time)));
  }

  @Override
  public Pose solve(Pose pose, double time) {
    return solve(changes.at(time), pose, time, 0);
  }

  private static Pose solve(Change change, Pose pose, double time, int depth) {
    Pose goal = change.to().solve(pose, time);
    Change before = change.before();
    if (before == null || depth == DEEPEST || time >= change.start() + change.seconds()) {
      return goal;
    }
    return Arms.between(
        solve(before, pose, time, depth + 1),
        goal,
        change.ease().applyAsDouble((time - change.start()) / change.seconds()));
  }
}
