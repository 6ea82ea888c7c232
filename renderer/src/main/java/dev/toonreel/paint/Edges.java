package dev.toonreel.paint;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.util.Arrays;

/**
 * A shape's outline as straight edges, cut to the sample rows of a clip. One instance is used for
 * shape after shape, so its arrays are made once.
 */
final class Edges {
  /** Sample rows in a row of pixels; as many as Java2D takes. */
  static final int ROWS = 8;

  /** How far, in pixels, a straight edge may stray from its curve. */
  private static final double FLATNESS = 0.04;

  private static final int MOST_PIECES = 2048;

  int count;

  /** Each edge's first sample row, and the one after its last. */
  int[] first = new int[512];

  int[] end = new int[512];

  /** 1 for an edge that runs down, 0 for one that runs up. */
  int[] down = new int[512];

  /** Where each edge crosses its first row, and how far it moves a row, in pixels. */
  double[] x = new double[512];

  double[] slope = new double[512];

  boolean evenOdd;

  private final double[] points = new double[6];
  private double left;
  private double right;
  private int top;
  private int bottom;
  private double penX;
  private double penY;

  void trace(Shape shape, AffineTransform transform, Rectangle clip) {
    count = 0;
    left = clip.x;
    right = clip.x + clip.width;
    top = clip.y * ROWS;
    bottom = (clip.y + clip.height) * ROWS;
    PathIterator path = shape.getPathIterator(transform);
    evenOdd = path.getWindingRule() == PathIterator.WIND_EVEN_ODD;
    double startX = penX;
    double startY = penY;
    double[] p = points;
    for (; !path.isDone(); path.next()) {
      switch (path.currentSegment(p)) {
        case PathIterator.SEG_MOVETO -> {
          lineTo(startX, startY);
          penX = startX = p[0];
          penY = startY = p[1];
        }
        case PathIterator.SEG_LINETO -> lineTo(p[0], p[1]);
        case PathIterator.SEG_QUADTO ->
            curveTo(
                (penX + 2 * p[0]) / 3,
                (penY + 2 * p[1]) / 3,
                (p[2] + 2 * p[0]) / 3,
                (p[3] + 2 * p[1]) / 3,
                p[2],
                p[3]);
        case PathIterator.SEG_CUBICTO -> curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
        default -> lineTo(startX, startY);
      }
    }
    lineTo(startX, startY);
  }

  private void curveTo(double x1, double y1, double x2, double y2, double x3, double y3) {
    double x0 = penX;
    double y0 = penY;
    // Outside the clip only the winding counts, and the chord has the same.
    if (!outside(x0, x1, x2, x3, left, right)
        && !outside(y0, y1, y2, y3, top / (double) ROWS, bottom / (double) ROWS)) {
      double bx = x0 - 2 * x1 + x2;
      double by = y0 - 2 * y1 + y2;
      double ex = x1 - 2 * x2 + x3;
      double ey = y1 - 2 * y2 + y3;
      // Wang's bound on the pieces that a cubic needs.
      double bend = Math.sqrt(Math.max(bx * bx + by * by, ex * ex + ey * ey));
      int pieces = (int) Math.min(MOST_PIECES, Math.sqrt(bend * (0.75 / FLATNESS)) + 1);
      double step = 1.0 / pieces;
      for (int i = 1; i < pieces; i++) {
        double t = i * step;
        lineTo(
            x0 + t * (3 * (x1 - x0) + t * (3 * bx + t * (ex - bx))),
            y0 + t * (3 * (y1 - y0) + t * (3 * by + t * (ey - by))));
      }
    }
    lineTo(x3, y3);
  }

  private static boolean outside(
      double a, double b, double c, double d, double least, double most) {
    return (a < least && b < least && c < least && d < least)
        || (a > most && b > most && c > most && d > most);
  }

  private void lineTo(double toX, double toY) {
    double fromX = penX;
    double fromRow = penY * ROWS - 0.5;
    double toRow = toY * ROWS - 0.5;
    penX = toX;
    penY = toY;
    int from = row(fromRow);
    int to = row(toRow);
    if (from == to) {
      return;
    }
    if (count == x.length) {
      grow();
    }
    first[count] = Math.min(from, to);
    end[count] = Math.max(from, to);
    down[count] = to > from ? 1 : 0;
    slope[count] = (toX - fromX) / (toRow - fromRow);
    x[count] = fromX + (first[count] - fromRow) * slope[count];
    count++;
  }

  /** Returns the first sample row at or below a level, within the clip. */
  private int row(double level) {
    return Math.max(top, Math.min(bottom, (int) Math.ceil(level)));
  }

  private void grow() {
    first = Arrays.copyOf(first, 2 * count);
    end = Arrays.copyOf(end, 2 * count);
    down = Arrays.copyOf(down, 2 * count);
    x = Arrays.copyOf(x, 2 * count);
    slope = Arrays.copyOf(slope, 2 * count);
  }
}
