package dev.toonreel.puppet.physics;

/** An upright rectangle; a side may be infinitely far away. */
public record Box(double left, double bottom, double right, double top) {
  /** A gap this small is contact: surfaces that were meant to meet differ by rounding. */
  public static final double TOUCH = 1e-7;

  /** Tells whether x is between the sides, or on one and heading in. */
  boolean spansX(double x, double heading) {
    return between(x, heading, left, right);
  }

  /** Tells whether y is between bottom and top, or on one and heading in. */
  boolean spansY(double y, double heading) {
    return between(y, heading, bottom, top);
  }

  /** Tells whether a point is inside or on the outline. */
  boolean touches(double x, double y) {
    return x >= left - TOUCH && x <= right + TOUCH && y >= bottom - TOUCH && y <= top + TOUCH;
  }

  static boolean meet(double a, double b) {
    return Math.abs(a - b) <= TOUCH;
  }

  private static boolean between(double at, double heading, double low, double high) {
    return (heading > 0 ? at >= low - TOUCH : at > low + TOUCH)
        && (heading < 0 ? at <= high + TOUCH : at < high - TOUCH);
  }
}
