package dev.toonreel.tools.sprites;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.Size;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/**
 * Where the frames lie: equal cells in rows, so that a tool which knows only columns and rows can
 * cut the sheet too.
 *
 * @param pivot the point between the feet in every cell, on a pixel's corner
 */
record Grid(Size cell, Point pivot, int columns, int rows) {
  /** Clear pixels inside each edge of a cell, so that filtering never reaches a neighbour. */
  static final int PADDING = 2;

  /** Lays out cells around a reach in pixels, on a sheet that is as square as may be. */
  static Grid of(Rectangle2D reach, int frames) {
    double left = Math.ceil(-reach.getMinX()) + PADDING;
    double top = Math.ceil(-reach.getMinY()) + PADDING;
    double width = left + Math.ceil(reach.getMaxX()) + PADDING;
    double height = top + Math.ceil(reach.getMaxY()) + PADDING;
    int mostColumns = (int) (Limits.PIXELS_A_SIDE / width);
    int mostRows = (int) (Limits.PIXELS_A_SIDE / height);
    if (frames > mostColumns * mostRows) {
      throw tooLarge(frames + " frames of " + Numbers.text(width) + "x" + Numbers.text(height));
    }
    int squarest = (int) Math.round(Math.sqrt(frames * height / width));
    int columns =
        Math.min(Math.min(frames, mostColumns), Math.max(squarest, rowsFor(frames, mostRows)));
    int rows = rowsFor(frames, columns);
    return new Grid(
        new Size((int) width, (int) height),
        new Point((int) left, (int) top),
        rowsFor(frames, rows),
        rows);
  }

  static InputException tooLarge(String frames) {
    return InputException.of(
        "limit",
        Location.CALL,
        "a sheet of " + frames + " is past the limit of 8192 pixels a side",
        "lower --height or --fps, or put the moves on several sheets");
  }

  private static int rowsFor(int frames, int columns) {
    return -Math.floorDiv(-frames, columns);
  }

  Size sheet() {
    return new Size(columns * cell.width(), rows * cell.height());
  }

  Rectangle cellOf(int frame) {
    return new Rectangle(
        frame % columns * cell.width(),
        frame / columns * cell.height(),
        cell.width(),
        cell.height());
  }
}
