package dev.toonreel.lettering;

import java.awt.geom.Rectangle2D;

/** Sums on rectangles. */
final class Boxes {
  private Boxes() {}

  static Rectangle2D grown(Rectangle2D box, double by) {
    return new Rectangle2D.Double(
        box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
  }

  /** Returns a box of this size, as near to a top left corner as it can be inside a room. */
  static Rectangle2D inside(Rectangle2D room, double x, double y, double width, double height) {
    return new Rectangle2D.Double(
        clamp(x, room.getMinX(), room.getMaxX() - width),
        clamp(y, room.getMinY(), room.getMaxY() - height),
        width,
        height);
  }

  /** Returns the area that two boxes share. */
  static double overlap(Rectangle2D a, Rectangle2D b) {
    return Math.max(0, -gapX(a, b)) * Math.max(0, -gapY(a, b));
  }

  static double distance(Rectangle2D a, Rectangle2D b) {
    double x = Math.max(0, gapX(a, b));
    double y = Math.max(0, gapY(a, b));
    return Math.sqrt(x * x + y * y);
  }

  static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }

  private static double gapX(Rectangle2D a, Rectangle2D b) {
    return Math.max(a.getMinX(), b.getMinX()) - Math.min(a.getMaxX(), b.getMaxX());
  }

  private static double gapY(Rectangle2D a, Rectangle2D b) {
    return Math.max(a.getMinY(), b.getMinY()) - Math.min(a.getMaxY(), b.getMaxY());
  }
}
