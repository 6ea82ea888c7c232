package dev.toonreel.puppet.move;

import dev.toonreel.time.SmoothStep;

/** How a glide spreads its way over its time. */
enum Ease {
  LINEAR,
  IN,
  OUT,
  SMOOTH,
  BACK,
  BOUNCE,
  ELASTIC;

  /** Makes {@code back} overshoot by a tenth. */
  private static final double OVERSHOOT = 1.70158;

  /** Returns the share of the way at a share of the time: exactly 0 up to 0, and 1 from 1 on. */
  double at(double u) {
    if (u <= 0 || u >= 1) {
      return u <= 0 ? 0 : 1;
    }
    double left = 1 - u;
    return switch (this) {
      case LINEAR -> u;
      case IN -> u * u;
      case OUT -> 1 - left * left;
      case SMOOTH -> SmoothStep.at(u);
      case BACK -> 1 + left * left * (OVERSHOOT - (OVERSHOOT + 1) * left);
      case BOUNCE -> bounce(u);
      // The envelope is lowered to end at 0, so that the glide arrives without a step.
      case ELASTIC -> 1 - (Math.pow(2, 10 * left) - 1) / 1023 * Math.cos(u * 20 * Math.PI / 3);
    };
  }

  /** A ball that falls for one beat, then bounces three times, each half as long as the last. */
  private static double bounce(double u) {
    double beats = u * 2.75;
    if (beats < 1) {
      return beats * beats;
    }
    double half = beats < 2 ? 0.5 : beats < 2.5 ? 0.25 : 0.125;
    double fromTop = beats - (3 - 3 * half);
    return 1 - half * half + fromTop * fromTop;
  }
}
