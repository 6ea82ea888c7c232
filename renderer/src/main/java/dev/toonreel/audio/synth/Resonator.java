package dev.toonreel.audio.synth;

import dev.toonreel.media.AudioSource;

/** A state-variable filter with trapezoidal integrators, which stays stable as it is retuned. */
final class Resonator {
  private final double damping;
  private double hertz;
  private double tuning;
  private double feedback;
  private double bandState;
  private double lowState;
  private double lowOutput;

  Resonator(double q) {
    this.damping = 1 / q;
  }

  void tune(double to) {
    if (to != hertz) {
      hertz = to;
      tuning = StrictMath.tan(Math.PI * Math.min(to, Timbre.HIGHEST) / AudioSource.RATE);
      feedback = 1 / (1 + tuning * (tuning + damping));
    }
  }

  /** Takes the next sample through a band-pass that leaves its centre as loud as it was. */
  double band(double sample) {
    double band = feedback * (bandState + tuning * (sample - lowState));
    lowOutput = lowState + tuning * band;
    bandState = 2 * band - bandState;
    lowState = 2 * lowOutput - lowState;
    return damping * band;
  }

  /** Takes the next sample through a low-pass. */
  double low(double sample) {
    band(sample);
    return lowOutput;
  }
}
