package dev.toonreel.time;

/** The one ease that fades, blends and swells share. */
public final class SmoothStep {
  private SmoothStep() {}

  /** Rises from 0 at 0 to 1 at 1, level at both, and stays there beyond them. */
  public static double at(double u) {
    return u <= 0 ? 0 : u >= 1 ? 1 : u * u * (3 - 2 * u);
  }
}
