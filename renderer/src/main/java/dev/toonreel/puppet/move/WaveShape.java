package dev.toonreel.puppet.move;

/** The curve of a wave. */
enum WaveShape {
  SIN,
  ABSSIN;

  double at(double radians) {
    return this == SIN ? Math.sin(radians) : Math.abs(Math.sin(radians));
  }

  /** Returns the radians after which the curve repeats. */
  double turn() {
    return this == SIN ? 2 * Math.PI : Math.PI;
  }
}
