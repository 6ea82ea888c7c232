package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Units;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** Turns strokes into outlines, once, so that painting only ever fills. */
final class Strokes {
  /** Java's stroker has absolute tolerances, so thin strokes are made this wide and scaled back. */
  private static final double WORKING_WIDTH = 8;

  /** About how many segments of outline one segment or dash gives. */
  private static final int GROWTH = 6;

  private Strokes() {}

  /** Returns the outline on the page of a shape's stroke, unless it has no width. */
  static Optional<Shape> outline(Shape shape, Context c) {
    Style style = c.style();
    double width = c.length("stroke-width", style.get("stroke-width"), 1);
    if (width < 1e-9) {
      return Optional.empty();
    }
    boolean fixed = style.is("vector-effect", "non-scaling-stroke");
    double up = Math.max(1, WORKING_WIDTH / width);
    AffineTransform before = AffineTransform.getScaleInstance(up, up);
    AffineTransform after = fixed ? new AffineTransform() : new AffineTransform(c.space());
    after.scale(1 / up, 1 / up);
    if (fixed) {
      before.concatenate(c.space());
    }
    Shape large = before.createTransformedShape(shape);
    c.svg().budget().segments(GROWTH * segments(shape), c.element());
    BasicStroke stroke = dashed(solid(style, (float) (width * up)), large, up, c);
    return Optional.of(after.createTransformedShape(stroke.createStrokedShape(large)));
  }

  private static BasicStroke solid(Style style, float width) {
    return new BasicStroke(
        width,
        switch (style.get("stroke-linecap")) {
          case "round" -> BasicStroke.CAP_ROUND;
          case "square" -> BasicStroke.CAP_SQUARE;
          default -> BasicStroke.CAP_BUTT;
        },
        switch (style.get("stroke-linejoin")) {
          case "round" -> BasicStroke.JOIN_ROUND;
          case "bevel" -> BasicStroke.JOIN_BEVEL;
          default -> BasicStroke.JOIN_MITER;
        },
        style.has("stroke-miterlimit")
            ? (float) Math.max(1, Units.number(style.get("stroke-miterlimit")))
            : 4);
  }

  private static BasicStroke dashed(BasicStroke solid, Shape shape, double up, Context c) {
    if (!c.style().has("stroke-dasharray")) {
      return solid;
    }
    double length = length(shape);
    double stated = Units.number(c.element().get("pathLength"));
    double unit = stated > 0 ? length / stated : up;
    List<String> given = Units.list(c.style().get("stroke-dasharray"));
    float[] dashes = new float[2 * given.size()];
    float period = 0;
    for (int i = 0; i < dashes.length; i++) {
      dashes[i] = (float) (unit * c.length("stroke-dasharray", given.get(i % given.size()), 0));
      period += dashes[i];
    }
    if (period == 0 || !Float.isFinite(period)) {
      return solid;
    }
    c.svg().budget().segments((1 + length / period) * given.size() * GROWTH, c.element());
    double offset = unit * c.length("stroke-dashoffset", c.style().get("stroke-dashoffset"), 0);
    return new BasicStroke(
        solid.getLineWidth(),
        solid.getEndCap(),
        solid.getLineJoin(),
        solid.getMiterLimit(),
        dashes,
        (float) ((offset % period + period) % period));
  }

  static int segments(Shape shape) {
    int count = 0;
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      count++;
    }
    return count;
  }

  private static double length(Shape shape) {
    Rectangle2D box = shape.getBounds2D();
    double flatness = (box.getWidth() + box.getHeight()) / 10_000;
    double[] to = new double[6];
    Point2D start = new Point2D.Double();
    Point2D now = start;
    double length = 0;
    for (PathIterator path = shape.getPathIterator(null, flatness); !path.isDone(); path.next()) {
      int kind = path.currentSegment(to);
      Point2D next = kind == PathIterator.SEG_CLOSE ? start : new Point2D.Double(to[0], to[1]);
      if (kind == PathIterator.SEG_MOVETO) {
        start = next;
      } else {
        length += now.distance(next);
      }
      now = next;
    }
    return length;
  }
}
