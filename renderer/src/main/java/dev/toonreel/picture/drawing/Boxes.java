package dev.toonreel.picture.drawing;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.Collection;
import java.util.function.Function;

/** Bounding boxes. */
public final class Boxes {
  private Boxes() {}

  /** Returns the tight box of a shape; Java 17's own takes in the control points of curves. */
  public static Rectangle2D around(Shape shape) {
    return around(shape, new AffineTransform());
  }

  /** Returns the tight box of a transformed shape. */
  public static Rectangle2D around(Shape shape, AffineTransform transform) {
    Span across = new Span();
    Span down = new Span();
    double[] c = new double[6];
    for (PathIterator path = shape.getPathIterator(transform); !path.isDone(); path.next()) {
      int kind = path.currentSegment(c);
      across.follow(kind, c[0], c[2], c[4]);
      down.follow(kind, c[1], c[3], c[5]);
    }
    return across.least > across.most
        ? new Rectangle2D.Double()
        : new Rectangle2D.Double(
            across.least, down.least, across.most - across.least, down.most - down.least);
  }

  /** Returns the box around a transformed box. */
  public static Rectangle2D around(Rectangle2D box, AffineTransform transform) {
    if (box.getWidth() < 0 || box.getHeight() < 0) {
      return new Rectangle2D.Double();
    }
    double left =
        least(box, transform.getScaleX(), transform.getShearX()) + transform.getTranslateX();
    double top =
        least(box, transform.getShearY(), transform.getScaleY()) + transform.getTranslateY();
    double right =
        transform.getTranslateX() - least(box, -transform.getScaleX(), -transform.getShearX());
    double bottom =
        transform.getTranslateY() - least(box, -transform.getShearY(), -transform.getScaleY());
    return new Rectangle2D.Double(left, top, right - left, bottom - top);
  }

  /** Returns the least that a linear function is within a box. */
  private static double least(Rectangle2D box, double perX, double perY) {
    return perX * (perX < 0 ? box.getMaxX() : box.getMinX())
        + perY * (perY < 0 ? box.getMaxY() : box.getMinY());
  }

  /** Returns the box around the items' boxes; an empty one takes up no room. */
  public static <T> Rectangle2D union(Collection<T> items, Function<T, Rectangle2D> boxOf) {
    Rectangle2D all = new Rectangle2D.Double();
    for (T item : items) {
      Rectangle2D box = boxOf.apply(item);
      if (all.isEmpty()) {
        all.setRect(box);
      } else if (!box.isEmpty()) {
        all.add(box);
      }
    }
    return all;
  }

  /** Returns what two boxes share, which may be empty. */
  public static Rectangle2D shared(Rectangle2D a, Rectangle2D b) {
    return a.intersects(b) ? a.createIntersection(b) : new Rectangle2D.Double();
  }

  /** Returns a box with its measures {@linkplain Transforms#rounded(double) rounded}. */
  public static Rectangle2D rounded(Rectangle2D box) {
    return new Rectangle2D.Double(
        Transforms.rounded(box.getX()),
        Transforms.rounded(box.getY()),
        Transforms.rounded(box.getWidth()),
        Transforms.rounded(box.getHeight()));
  }

  public static Rectangle2D grown(Rectangle2D box, double by) {
    return new Rectangle2D.Double(
        box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
  }

  /** Returns a box of this size, as near to a top left corner as it can be inside a room. */
  public static Rectangle2D inside(
      Rectangle2D room, double x, double y, double width, double height) {
    return new Rectangle2D.Double(
        clamp(x, room.getMinX(), room.getMaxX() - width),
        clamp(y, room.getMinY(), room.getMaxY() - height),
        width,
        height);
  }

  /** Returns the area that two boxes share. */
  public static double overlap(Rectangle2D a, Rectangle2D b) {
    return Math.max(0, -gapX(a, b)) * Math.max(0, -gapY(a, b));
  }

  public static double distance(Rectangle2D a, Rectangle2D b) {
    double x = Math.max(0, gapX(a, b));
    double y = Math.max(0, gapY(a, b));
    return Math.sqrt(x * x + y * y);
  }

  public static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }

  private static double gapX(Rectangle2D a, Rectangle2D b) {
    return Math.max(a.getMinX(), b.getMinX()) - Math.min(a.getMaxX(), b.getMaxX());
  }

  private static double gapY(Rectangle2D a, Rectangle2D b) {
    return Math.max(a.getMinY(), b.getMinY()) - Math.min(a.getMaxY(), b.getMaxY());
  }

  /** How far a path reaches along one axis. */
  private static final class Span {
    private double least = Double.POSITIVE_INFINITY;
    private double most = Double.NEGATIVE_INFINITY;
    private double start;
    private double now;

    void follow(int kind, double a, double b, double c) {
      switch (kind) {
        case PathIterator.SEG_MOVETO -> {
          start = a;
          now = a;
        }
        case PathIterator.SEG_LINETO -> lineTo(a);
        case PathIterator.SEG_QUADTO -> curveTo((now + 2 * a) / 3, (2 * a + b) / 3, b);
        case PathIterator.SEG_CUBICTO -> curveTo(a, b, c);
        default -> lineTo(start);
      }
    }

    private void lineTo(double end) {
      least = Math.min(least, Math.min(now, end));
      most = Math.max(most, Math.max(now, end));
      now = end;
    }

    private void curveTo(double b, double c, double d) {
      double a = now;
      lineTo(d);
      if (Math.min(b, c) < least || Math.max(b, c) > most) {
        double[] roots = {b - a, 2 * (a - 2 * b + c), d - a + 3 * (b - c)};
        for (int i = QuadCurve2D.solveQuadratic(roots) - 1; i >= 0; i--) {
          double t = Math.max(0, Math.min(1, roots[i]));
          double u = 1 - t;
          double turn = u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d);
          least = Math.min(least, turn);
          most = Math.max(most, turn);
        }
      }
    }
  }
}
