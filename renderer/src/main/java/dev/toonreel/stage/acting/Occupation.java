package dev.toonreel.stage.acting;

import dev.toonreel.puppet.motion.Motion;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How far moves have an actor's body at each instant, from 0 to 1, easing in and out as they blend.
 */
record Occupation(Spans<Motion.Showing> moves) {
  private static final double RELEASE = 0.35;

  /** By the script's moves. */
  double acting(double time) {
    return share(time, move -> !move.cycle());
  }

  /** By walks, runs and jumps. */
  double travelling(double time) {
    return share(time, Motion.Showing::cycle);
  }

  /** By moves that were written to be seen from the front. */
  double frontal(double time) {
    return Math.min(1, 4 * share(time, move -> move.take().view().equals(Optional.of(View.FRONT))));
  }

  private double share(double time, Predicate<Motion.Showing> counts) {
    double sum = 0;
    for (Motion.Showing move : moves.during(time - RELEASE, time + 2 * Track.INSTANT)) {
      if (counts.test(move)) {
        sum +=
            (move.start() == 0 ? 1 : SmoothStep.at((time - move.start()) / Take.DEFAULT_BLEND))
                * (1 - SmoothStep.at((time - move.end()) / RELEASE));
      }
    }
    return Math.min(1, sum);
  }
}
