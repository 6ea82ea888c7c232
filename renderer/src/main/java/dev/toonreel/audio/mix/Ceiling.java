package dev.toonreel.audio.mix;

import java.util.stream.IntStream;

/** What a limiter keeps a sound under. */
enum Ceiling {
  /** Only what would clip is touched. */
  FULL_SCALE(1, 0.98),

  /** The wave between the samples counts too. At -2.5 dB it stays under -1 after lossy coding. */
  TRUE_PEAK(0.75, 0.75);

  /** How many frames on each side of a cell its peak depends on. */
  static final int REACH = 8;

  /** Windowed sincs that give the wave at a quarter, a half and three quarters of a frame. */
  private static final double[][] BETWEEN = {taps(0.25), taps(0.5), taps(0.75)};

  private final double threshold;
  private final double level;

  Ceiling(double threshold, double level) {
    this.threshold = threshold;
    this.level = level;
  }

  private static double[] taps(double fraction) {
    return IntStream.range(1 - REACH, REACH + 1)
        .mapToDouble(i -> Math.PI * (i - fraction))
        .map(x -> StrictMath.sin(x) / x * (1 + StrictMath.cos(x / REACH)) / 2)
        .toArray();
  }

  /** Returns the share of its level that a peak must lose. */
  double excess(double peak) {
    return peak > threshold ? 1 - level / peak : 0;
  }

  /** Returns the peak of some frames, which have {@link #REACH} more on each side. */
  double peak(float[] stereo, int firstFrame, int count) {
    double peak = 0;
    for (int i = 2 * firstFrame; i < 2 * (firstFrame + count); i++) {
      double size = Math.abs(stereo[i]);
      peak = size > peak ? size : peak;
      // A wave hardly rises 6 dB between two samples, so few places need a closer look.
      if (this == TRUE_PEAK && (size > threshold / 2 || Math.abs(stereo[i + 2]) > threshold / 2)) {
        peak = Math.max(peak, peakAfter(stereo, i));
      }
    }
    return peak;
  }

  private static double peakAfter(float[] stereo, int index) {
    double peak = 0;
    for (double[] taps : BETWEEN) {
      double wave = 0;
      for (int i = 0; i < taps.length; i++) {
        wave += taps[i] * stereo[index + 2 * (i + 1 - REACH)];
      }
      peak = Math.max(peak, Math.abs(wave));
    }
    return peak;
  }
}
