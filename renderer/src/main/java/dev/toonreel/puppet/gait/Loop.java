package dev.toonreel.puppet.gait;

import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Take;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A cycle as something that goes round for ever, whether or not it was written so. A phase counts
 * strides: from 0 to 1, each leg swings once.
 */
final class Loop {
  /** Seconds into which waves that share no period are tuned; none changes noticeably. */
  private static final double LONG_LOOP = 20;

  private static final int SAMPLES_A_SECOND = 64;

  private final Take take;
  private final double start;
  private final double period;

  Loop(Take cycle, List<Leg> legs) {
    double whole =
        cycle.endless()
            ? cycle.period().orElse(LONG_LOOP)
            : Math.max(Take.DEFAULT_BLEND, cycle.duration());
    this.take = cycle.endless() && cycle.period().isEmpty() ? cycle.looped(whole) : cycle;
    this.start = take.endless() ? take.leadIn() : 0;
    int swings = legs.stream().mapToInt(leg -> swings(leg, whole)).max().orElse(0);
    this.period = (swings == 0 && whole == LONG_LOOP ? 1 : whole) / Math.max(1, swings);
  }

  /** Counts how often a leg swings forward in a whole round, which a slow nod may make long. */
  private int swings(Leg leg, double whole) {
    int count = (int) (SAMPLES_A_SECOND * Curves.clamp(whole, 1, LONG_LOOP));
    double[] angles =
        IntStream.range(0, count)
            .mapToDouble(i -> poseAtTime(start + whole * i / count)[leg.hip().channel()])
            .toArray();
    java.util.DoubleSummaryStatistics range = Arrays.stream(angles).summaryStatistics();
    double margin = (range.getMax() - range.getMin()) / 5;
    int swings = 0;
    boolean behind = false;
    // The first time round only finds out which side the leg starts on.
    for (int i = 0; i < 2 * count; i++) {
      double angle = angles[i % count];
      boolean ahead = angle > range.getMax() - margin;
      swings += behind && ahead && i >= count ? 1 : 0;
      behind = !ahead && (behind || angle < range.getMin() + margin);
    }
    return swings;
  }

  /** Returns the seconds of one stride, as written. */
  double period() {
    return period;
  }

  /** Returns the take's own time at a phase; that of a take with an end starts over. */
  double timeAt(double phase) {
    double time = start + phase * period;
    return take.endless() ? time : time % round();
  }

  double[] poseAt(double phase) {
    return poseAtTime(start + phase * period);
  }

  private double[] poseAtTime(double time) {
    if (take.endless()) {
      return take.poseAt(time);
    }
    // A second playing starts from where the first one ends, so it joins up with itself.
    Mixer mixer = new Mixer(take.channels());
    mixer.play(Mixer.BASE, take, 0, 0);
    mixer.play(Mixer.BASE, take, round(), Take.DEFAULT_BLEND);
    return mixer.sample(round() + time % round()).channels();
  }

  private double round() {
    return Math.max(Take.DEFAULT_BLEND, take.duration());
  }
}
