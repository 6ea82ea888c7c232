package dev.toonreel.stage.camera;

/**
 * Something that the audience wants to see, from one slot of the {@link Rushes} up to another.
 *
 * @param weight the cost of each second in which it is not seen
 */
record Interest(int from, int to, String subject, Figure.Extent extent, double weight) {
  /** The weight of a speaker, which no other outweighs. */
  static final double SPEAKER = 60;

  /** From this weight on, a shot of what is going on takes it in. */
  static final double MAIN = 1;

  boolean speaks() {
    return weight == SPEAKER;
  }

  double secondsIn(int first, int end) {
    return Math.max(0, Math.min(to, end) - Math.max(from, first)) * Sixths.STEP;
  }
}
