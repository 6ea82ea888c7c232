package dev.toonreel.stage.camera;

/**
 * The times at which a director cuts. Lines start on them too, and each is a whole frame at 24, 30
 * and 60 a second.
 */
public final class Sixths {
  private static final double RATE = 6;
  static final double STEP = 1 / RATE;

  private Sixths() {}

  static double nearest(double time) {
    return Math.rint(time * RATE) / RATE;
  }

  /** Returns the first one that is later than a time. */
  public static double after(double time) {
    return Math.floor(time * RATE + 1 + 1e-4) / RATE;
  }
}
