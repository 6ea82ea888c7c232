package dev.toonreel.stage.scenery;

import dev.toonreel.picture.drawing.Sketch;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** One solid being drawn: a rounded body inside its box, to which all decoration is trimmed. */
final class Slab {
  private static final double RADIUS = 10;

  final double left;
  final double top;
  final double right;
  final double bottom;
  final double width;
  final double height;

  private final Sketch sketch;
  private final double outline;
  private final Shape body;
  private final Area area;
  private final Random random;

  Slab(Sketch sketch, Rectangle2D box) {
    this.sketch = sketch;
    outline = Math.min(Sketch.OUTLINE, Math.min(box.getWidth(), box.getHeight()) / 5);
    // The outline's outer edge is the box's, so feet stand on the line.
    Rectangle2D inner = Sketch.inset(box, outline / 2);
    left = inner.getMinX();
    top = inner.getMinY();
    right = inner.getMaxX();
    bottom = inner.getMaxY();
    width = inner.getWidth();
    height = inner.getHeight();
    body = Sketch.rounded(inner, RADIUS);
    area = new Area(body);
    random = new Random(Math.round(left) * 7919 + Math.round(top) * 104_729);
  }

  /** Returns a number in a range; the same box always gets the same ones. */
  double between(double least, double most) {
    return least + random.nextDouble() * (most - least);
  }

  int oneOf(int... colors) {
    return colors[random.nextInt(colors.length)];
  }

  /** Returns how many parts of about this size make up a length. */
  static int parts(double length, double size) {
    return (int) Math.max(1, Math.round(length / size));
  }

  void ground(int rgb) {
    sketch.fill(body, new Color(rgb));
  }

  void fill(Shape shape, int rgb) {
    if (body.contains(shape.getBounds2D())) {
      sketch.fill(shape, new Color(rgb));
    } else {
      Area trimmed = new Area(shape);
      trimmed.intersect(area);
      sketch.fill(trimmed, new Color(rgb));
    }
  }

  void block(double x, double y, double blockWidth, double blockHeight, double radius, int rgb) {
    fill(Sketch.rounded(x, y, blockWidth, blockHeight, radius), rgb);
  }

  /** Paints right across, between two levels. */
  void band(double from, double to, int rgb) {
    block(left - 1, from, width + 2, to - from, 0, rgb);
  }

  void dot(double x, double y, double radius, int rgb) {
    fill(Sketch.oval(x, y, radius, radius), rgb);
  }

  /** Returns all that lies below a gently rolling line. */
  Shape below(double level, double swell, double wavelength) {
    int waves = parts(width, wavelength / 2);
    double step = width / waves;
    Path2D path = new Path2D.Double();
    path.moveTo(left, bottom + swell * 2);
    path.lineTo(left, level);
    double side = between(-1, 1) < 0 ? -1 : 1;
    for (int i = 0; i < waves; i++) {
      side = -side;
      path.quadTo(
          left + (i + 0.5) * step,
          level + side * swell * between(1.2, 2),
          left + (i + 1) * step,
          level);
    }
    path.lineTo(right, bottom + swell * 2);
    path.closePath();
    return path;
  }

  /** Returns all that lies above a row of hanging scallops. */
  Shape fringe(double level, double drop, double scallop) {
    int count = parts(width, scallop);
    double step = width / count;
    Path2D path = new Path2D.Double();
    path.moveTo(left, top - 20);
    path.lineTo(left, level);
    for (int i = 0; i < count; i++) {
      double x = left + i * step;
      double low = level + drop * between(0.9, 1.6);
      path.curveTo(x + 0.1 * step, low, x + 0.9 * step, low, x + step, level);
    }
    path.lineTo(right, top - 20);
    path.closePath();
    return path;
  }

  /** Returns loosely spread points below a level, well inside the body. */
  List<Point2D> scatter(double level, double spacing) {
    List<Point2D> points = new ArrayList<>();
    double room = bottom - 12 - level;
    int rows = room < 4 || width < 44 ? 0 : parts(room, spacing * 0.8);
    int columns = parts(width - 36, spacing);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        points.add(
            new Point2D.Double(
                left + 18 + (column + between(0.12, 0.88)) * (width - 36) / columns,
                level + (row + between(0.15, 0.85)) * room / rows));
      }
    }
    return points;
  }

  void outline() {
    sketch.line(body, outline, Sketch.INK);
  }
}
