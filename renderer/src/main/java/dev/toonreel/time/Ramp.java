package dev.toonreel.time;

/** A number that eases from one value to another, and stays there. */
public record Ramp(double start, double seconds, double from, double to) {
  public static Ramp steady(double value) {
    return new Ramp(0, 0, value, value);
  }

  public double at(double time) {
    return seconds == 0 ? to : from + SmoothStep.at((time - start) / seconds) * (to - from);
  }

  /** Returns the ramp that takes over at a time, from wherever this one has got to. */
  public Ramp then(double time, double nextSeconds, double next) {
    return new Ramp(time, nextSeconds, at(time), next);
  }
}
