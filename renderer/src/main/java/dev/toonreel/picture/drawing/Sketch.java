package dev.toonreel.picture.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Builds a drawing in code, in the cast's style. */
public final class Sketch {
  /** The colour and weight of the cast's outline. */
  public static final Color INK = new Color(0x3b2a35);

  public static final double OUTLINE = 5;

  private final List<Mark> marks = new ArrayList<>();

  public static Shape rounded(Rectangle2D box, double radius) {
    return rounded(box.getX(), box.getY(), box.getWidth(), box.getHeight(), radius);
  }

  public static Shape rounded(double x, double y, double width, double height, double radius) {
    double arc = Math.min(2 * radius, Math.min(width, height));
    return new RoundRectangle2D.Double(x, y, width, height, arc, arc);
  }

  public static Shape oval(double x, double y, double radiusX, double radiusY) {
    return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
  }

  public static Shape polygon(double... xy) {
    Path2D path = new Path2D.Double();
    path.moveTo(xy[0], xy[1]);
    for (int i = 2; i < xy.length; i += 2) {
      path.lineTo(xy[i], xy[i + 1]);
    }
    path.closePath();
    return path;
  }

  public static Rectangle2D inset(Rectangle2D box, double by) {
    return new Rectangle2D.Double(
        box.getX() + by, box.getY() + by, box.getWidth() - 2 * by, box.getHeight() - 2 * by);
  }

  public static Shape lowered(Shape shape, double by) {
    return AffineTransform.getTranslateInstance(0, by).createTransformedShape(shape);
  }

  public static Shape stroked(Shape path, double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
        .createStrokedShape(path);
  }

  public static Color faded(Color color, double opacity) {
    int alpha = (int) Math.round(color.getAlpha() * Math.max(0, Math.min(1, opacity)));
    return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
  }

  public Sketch fill(Shape shape, Color color) {
    marks.add(new Fill(shape, color));
    return this;
  }

  public Sketch line(Shape path, double width, Color color) {
    return fill(stroked(path, width), color);
  }

  public Sketch outlined(Shape shape, Color color) {
    return fill(shape, color).line(shape, OUTLINE, INK);
  }

  public Sketch add(Drawing drawing) {
    marks.addAll(drawing.marks());
    return this;
  }

  public Drawing drawing() {
    return new Drawing(marks);
  }
}
