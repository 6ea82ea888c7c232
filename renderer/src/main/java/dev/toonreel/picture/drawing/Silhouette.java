package dev.toonreel.picture.drawing;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Where a drawing is opaque, on a coarse grid. Points are in the drawing's space. Immutable. */
public final class Silhouette {
  /** Cells along the longer side. */
  private static final int CELLS = 96;

  private static final int LEAST_ALPHA = 100;

  private final Rectangle2D box;
  private final double cell;
  private final int columns;
  private final int rows;
  private final BitSet opaque = new BitSet();

  public Silhouette(Drawing drawing) {
    Rectangle2D bounds = drawing.bounds();
    cell = Math.max(1e-6, Math.max(bounds.getWidth(), bounds.getHeight()) / CELLS);
    box = Boxes.grown(bounds, cell);
    Bitmap bitmap = Bitmap.render(box, 1 / cell, drawing::paint);
    columns = bitmap.width();
    rows = bitmap.height();
    for (int i = 0; i < columns * rows; i++) {
      int row = i / columns;
      opaque.set(i, bitmap.sample(i % columns + 0.5, row + 0.5, false) >>> 24 >= LEAST_ALPHA);
    }
  }

  /** Returns the centre of every opaque cell, row by row. */
  public List<Point2D> points() {
    return opaque.stream().mapToObj(this::centre).toList();
  }

  /** Returns the centres of the opaque cells that have a clear one beside them. */
  public List<Point2D> edge() {
    return opaque.stream()
        .filter(
            i ->
                IntStream.of(i - 1, i + 1, i - columns, i + columns)
                    .anyMatch(next -> next < 0 || !opaque.get(next)))
        .mapToObj(this::centre)
        .toList();
  }

  public double area() {
    return opaque.cardinality() * box.getWidth() * box.getHeight() / (columns * rows);
  }

  public boolean contains(Point2D point) {
    int column = (int) ((point.getX() - box.getX()) / box.getWidth() * columns);
    int row = (int) ((point.getY() - box.getY()) / box.getHeight() * rows);
    return box.contains(point) && opaque.get(row * columns + column);
  }

  /** Returns the last opaque point on the way from a point to the left (-1) or the right (1). */
  public Point2D rim(Point2D from, int way) {
    double x = from.getX();
    while (contains(new Point2D.Double(x + way * cell, from.getY()))) {
      x += way * cell;
    }
    return new Point2D.Double(x, from.getY());
  }

  /** Returns the largest circle inside it; of several about as large, the middle one. */
  public Ellipse2D core() {
    List<Point2D> edge = edge();
    List<Point2D> points = points();
    double[] depths = points.stream().mapToDouble(point -> distance(point, edge)).toArray();
    double deepest = Arrays.stream(depths).max().orElse(0);
    List<Point2D> deep =
        IntStream.range(0, depths.length)
            .filter(i -> depths[i] >= 0.93 * deepest)
            .mapToObj(points::get)
            .toList();
    Point2D middle = mean(deep);
    Point2D centre =
        deep.stream()
            .min(Comparator.comparingDouble(middle::distanceSq))
            .orElse(new Point2D.Double(box.getCenterX(), box.getCenterY()));
    return new Ellipse2D.Double(
        centre.getX() - deepest, centre.getY() - deepest, 2 * deepest, 2 * deepest);
  }

  /** Returns the distance from a point to the nearest of some others. */
  public static double distance(Point2D point, List<Point2D> others) {
    double least = Double.POSITIVE_INFINITY;
    for (Point2D other : others) {
      least = Math.min(least, point.distanceSq(other));
    }
    return Math.sqrt(least);
  }

  /** Returns the centre of some points. */
  public static Point2D mean(List<Point2D> points) {
    return new Point2D.Double(
        points.stream().mapToDouble(Point2D::getX).average().orElse(0),
        points.stream().mapToDouble(Point2D::getY).average().orElse(0));
  }

  private Point2D centre(int index) {
    int row = index / columns;
    return new Point2D.Double(
        box.getX() + (index % columns + 0.5) * box.getWidth() / columns,
        box.getY() + (row + 0.5) * box.getHeight() / rows);
  }
}
