package dev.toonreel.tools.preview;

import java.util.stream.IntStream;

/** Chooses how long the loop of an endless move should be, where the caller does not say. */
public final class LoopLength {
  private static final int FEWEST_TENTHS = 20;
  private static final int MOST_TENTHS = 60;

  /** Looks at the first second, where a retuned wave has not yet drifted by a whole turn. */
  private static final int LOOKS = 10;

  private LoopLength() {}

  /** Returns the move's own period; without one, the length from 2 to 6 s that changes it least. */
  public static double of(Act act) {
    return act.take().period().orElseGet(() -> closest(act));
  }

  private static double closest(Act act) {
    double best = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int tenths = FEWEST_TENTHS; tenths <= MOST_TENTHS; tenths++) {
      double change = change(act, act.looped(tenths / 10.0));
      if (change < least) {
        least = change;
        best = tenths / 10.0;
      }
    }
    return best;
  }

  private static double change(Act act, Act looped) {
    return IntStream.rangeClosed(1, LOOKS)
        .mapToDouble(look -> looped.intro() + (double) look / LOOKS)
        .map(time -> act.poseAt(time).distance(looped.poseAt(time)))
        .sum();
  }
}
