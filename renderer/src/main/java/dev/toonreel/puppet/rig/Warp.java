package dev.toonreel.puppet.rig;

import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;

/** A smooth change of the plane, which bends shapes. */
@FunctionalInterface
interface Warp {
  /** Moves the point at {@code xy[at]} and {@code xy[at + 1]}. */
  void move(double[] xy, int at);

  /**
   * Returns a shape bent. Its curves are cut into lengths of {@code step}, so that each bends
   * little.
   */
  default Path2D bend(Shape shape, double step) {
    PathIterator path = shape.getPathIterator(null);
    Path2D bent = new Path2D.Double(path.getWindingRule());
    double[] to = new double[6];
    double[] start = new double[2];
    double[] now = new double[2];
    for (; !path.isDone(); path.next()) {
      int kind = path.currentSegment(to);
      if (kind == PathIterator.SEG_MOVETO) {
        start = new double[] {to[0], to[1]};
        now = start;
        move(to, 0);
        bent.moveTo(to[0], to[1]);
        continue;
      }
      double[] curve = cubic(kind, now, kind == PathIterator.SEG_CLOSE ? start : to);
      now = new double[] {curve[6], curve[7]};
      add(curve, step, bent);
      if (kind == PathIterator.SEG_CLOSE) {
        bent.closePath();
      }
    }
    return bent;
  }

  private static double[] cubic(int kind, double[] from, double[] to) {
    if (kind == PathIterator.SEG_CUBICTO) {
      return new double[] {from[0], from[1], to[0], to[1], to[2], to[3], to[4], to[5]};
    }
    boolean quad = kind == PathIterator.SEG_QUADTO;
    double[] curve = new double[8];
    for (int i = 0; i < 2; i++) {
      double end = to[quad ? 2 + i : i];
      double control = quad ? to[i] : (from[i] + end) / 2;
      curve[i] = from[i];
      curve[2 + i] = (from[i] + 2 * control) / 3;
      curve[4 + i] = (end + 2 * control) / 3;
      curve[6 + i] = end;
    }
    return curve;
  }

  private void add(double[] curve, double step, Path2D to) {
    double length = Point2D.distance(curve[0], curve[1], curve[6], curve[7]);
    if (length > step) {
      double[] first = new double[8];
      CubicCurve2D.subdivide(curve, 0, first, 0, curve, 0);
      // The step grows a little, so that a line across a huge page is still cut into few pieces.
      add(first, step * 1.1, to);
      add(curve, step * 1.1, to);
    } else if (length > 0 || curve[2] != curve[0] || curve[3] != curve[1]) {
      for (int at = 2; at < curve.length; at += 2) {
        move(curve, at);
      }
      to.curveTo(curve[2], curve[3], curve[4], curve[5], curve[6], curve[7]);
    }
  }
}
