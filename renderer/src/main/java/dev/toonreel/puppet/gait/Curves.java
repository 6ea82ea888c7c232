package dev.toonreel.puppet.gait;

/** The few curves that a gait is shaped with. */
final class Curves {
  private Curves() {}

  /** Goes from 0 up to 1 and down again, steep at both ends and flat on top. */
  static double arch(double u) {
    double below = 1 - Math.sin(Math.PI * clamp(u, 0, 1));
    return 1 - below * below;
  }

  /** Returns a phase as a share of one turn, from 0 up to 1. */
  static double wrap(double phase) {
    return phase - Math.floor(phase);
  }

  static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }
}
