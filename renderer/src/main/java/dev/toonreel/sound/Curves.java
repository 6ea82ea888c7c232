package dev.toonreel.sound;

/** The one smooth step that every fade and swell uses. */
final class Curves {
  private Curves() {}

  /** Rises from 0 at 0 to 1 at 1, level at both, and stays there beyond them. */
  static double smooth(double u) {
    return u <= 0 ? 0 : u >= 1 ? 1 : u * u * (3 - 2 * u);
  }
}
