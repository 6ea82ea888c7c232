package dev.toonreel.picture.filter;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/**
 * The pixels on which a filter is worked out.
 *
 * @param window what they cover, in user space
 * @param region all that the filter covers, of which the window may be a part
 */
public record Lattice(Rectangle2D window, int width, int height, Rectangle2D region) {
  int size() {
    return width * height;
  }

  /** Returns the pixels to a unit, from left to right. */
  double across() {
    return width / window.getWidth();
  }

  double down() {
    return height / window.getHeight();
  }

  /** Returns where the middle of a column is in user space. */
  double x(int column) {
    return window.getX() + (column + 0.5) / across();
  }

  double y(int row) {
    return window.getY() + (row + 0.5) / down();
  }

  /** Returns the column that a point of user space is in, which may be outside. */
  int column(double x) {
    return (int) Math.floor((x - window.getX()) * across());
  }

  int row(double y) {
    return (int) Math.floor((y - window.getY()) * down());
  }

  /** Returns the pixels whose middles are in a box. */
  Rectangle pixels(Rectangle2D box) {
    Rectangle2D part = Boxes.shared(box, window);
    if (part.isEmpty()) {
      return new Rectangle();
    }
    int left = column(part.getMinX() + 0.5 / across());
    int top = row(part.getMinY() + 0.5 / down());
    return new Rectangle(
        left,
        top,
        column(part.getMaxX() + 0.5 / across()) - left,
        row(part.getMaxY() + 0.5 / down()) - top);
  }
}
