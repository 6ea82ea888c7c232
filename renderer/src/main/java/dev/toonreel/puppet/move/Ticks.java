package dev.toonreel.puppet.move;

/**
 * A move's time as whole numbers, so that sums are exact: 0.1 s and 0.2 s end at the very instant
 * of 0.3 s. A tick divides decimals to six places, thirds, sevenths and all usual frame times.
 */
final class Ticks {
  private static final double A_SECOND = 7_056_000_000.0;

  private Ticks() {}

  static long of(double seconds) {
    return Math.round(seconds * A_SECOND);
  }

  static double seconds(long ticks) {
    return ticks / A_SECOND;
  }
}
