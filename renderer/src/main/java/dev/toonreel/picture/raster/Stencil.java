package dev.toonreel.picture.raster;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/**
 * A shape made ready for {@link CoverageFill} at about one scale: straight edges that wind once
 * around its inside. Making one costs several fills, so {@link Stencils} keeps them.
 */
final class Stencil {
  /** Past this many pixels a side, floats and the fill's fixed point lose their precision. */
  private static final double WIDEST = 1 << 15;

  private static final int MOST_EDGES = 1 << 18;

  /** Keeps every point positive, as the untangler needs. */
  private static final double MARGIN = 2;

  /** Stands for a shape that is too large or too intricate. */
  static final Stencil NONE = new Stencil(new float[0], 0, 0, 1);

  /** Four numbers an edge, in the stencil's own units. */
  final float[] edges;

  /** The stencil's origin and the length of its unit, in drawing space. */
  final double x;

  final double y;
  final double unit;

  private Stencil(float[] edges, double x, double y, double unit) {
    this.edges = edges;
    this.x = x;
    this.y = y;
    this.unit = unit;
  }

  /** Makes a stencil that is smooth at up to so many pixels a unit of drawing space. */
  static Stencil of(Shape shape, double scale) {
    Rectangle2D box = shape.getBounds2D();
    if (!(Math.max(box.getWidth(), box.getHeight()) * scale < WIDEST)) {
      return NONE;
    }
    double x = box.getX() - MARGIN / scale;
    double y = box.getY() - MARGIN / scale;
    Polygon polygon =
        new Polygon(
            shape, new AffineTransform(scale, 0, 0, scale, -x * scale, -y * scale), MOST_EDGES);
    float[] edges = polygon.whole() ? Untangler.border(polygon) : null;
    return edges == null ? NONE : new Stencil(edges, x, y, 1 / scale);
  }
}
