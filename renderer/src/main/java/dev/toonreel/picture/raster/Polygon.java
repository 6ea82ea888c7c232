package dev.toonreel.picture.raster;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.util.Arrays;

/** A shape's outline as straight edges. Level ones are left out: they change no winding. */
final class Polygon {
  /** How far, in pixels, a chord may stray from its curve; the edges stray half as far. */
  private static final double FLATNESS = 0.1;

  final boolean evenOdd;
  int count;

  /** Four numbers an edge: x and y of its start, then of its end. */
  double[] edges = new double[256];

  private final int most;
  private double penX;
  private double penY;

  /**
   * Traces a shape, closing each of its paths. It stops soon after passing {@code most} edges.
   *
   * @param toPixels leads to the pixels in which the edges are given
   */
  Polygon(Shape shape, AffineTransform toPixels, int most) {
    this.most = most;
    PathIterator path = shape.getPathIterator(toPixels);
    evenOdd = path.getWindingRule() == PathIterator.WIND_EVEN_ODD;
    double startX = 0;
    double startY = 0;
    double[] p = new double[6];
    for (; !path.isDone() && whole(); path.next()) {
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

  /** Returns false if the shape has too many edges. */
  boolean whole() {
    return count <= most;
  }

  private void curveTo(double x1, double y1, double x2, double y2, double x3, double y3) {
    double x0 = penX;
    double y0 = penY;
    double bx = x0 - 2 * x1 + x2;
    double by = y0 - 2 * y1 + y2;
    double ex = x1 - 2 * x2 + x3;
    double ey = y1 - 2 * y2 + y3;
    // Wang's bound on the pieces that a cubic needs.
    double bend = Math.sqrt(Math.max(bx * bx + by * by, ex * ex + ey * ey));
    int pieces = (int) Math.min(most, Math.sqrt(bend * (0.75 / FLATNESS)) + 1.7);
    double step = 1.0 / pieces;
    // Chords cut corners. Each inner point moves out by as much as restores the area.
    double out = pieces < 2 ? 0 : step * step / 2 * pieces / (pieces - 1);
    for (int i = 1; i < pieces; i++) {
      double t = i * step;
      lineTo(
          x0 + t * (3 * (x1 - x0) + t * (3 * bx + t * (ex - bx))) - out * (bx + t * (ex - bx)),
          y0 + t * (3 * (y1 - y0) + t * (3 * by + t * (ey - by))) - out * (by + t * (ey - by)));
    }
    lineTo(x3, y3);
  }

  private void lineTo(double x, double y) {
    if (y != penY) {
      if (4 * count == edges.length) {
        edges = Arrays.copyOf(edges, 2 * edges.length);
      }
      int at = 4 * count++;
      edges[at] = penX;
      edges[at + 1] = penY;
      edges[at + 2] = x;
      edges[at + 3] = y;
    }
    penX = x;
    penY = y;
  }
}
