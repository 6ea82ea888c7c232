package dev.toonreel.story.world;

/** What lies further back is drawn higher, by its depth in stage pixels, and smaller. */
public final class Perspective {
  /** The depth at which things would shrink to nothing. */
  private static final double HORIZON = 1000;

  private Perspective() {}

  public static double scale(double depth) {
    return Math.max(0.1, 1 - depth / HORIZON);
  }
}
