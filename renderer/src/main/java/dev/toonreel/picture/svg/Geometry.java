package dev.toonreel.picture.svg;

import java.awt.Shape;
import java.awt.geom.IllegalPathStateException;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Set;
import org.apache.batik.ext.awt.geom.ExtendedGeneralPath;
import org.apache.batik.parser.AWTPathProducer;
import org.apache.batik.parser.ParseException;
import org.apache.batik.parser.PathParser;

/** The outlines of SVG's shapes, in user space. Each starts and runs as the standard says. */
final class Geometry {
  static final Set<String> SHAPES =
      Set.of("path", "rect", "circle", "ellipse", "line", "polyline", "polygon");

  /** How far along its tangent a quarter circle's control point lies. */
  private static final double KAPPA = 0.5522847498307936;

  private Geometry() {}

  static Shape of(Context c) {
    return switch (c.element().tag()) {
      case "rect" -> rect(c);
      case "circle" -> ellipse(c, c.length("r", 0), c.length("r", 0));
      case "ellipse" -> ellipse(c, radius(c, "rx", "ry"), radius(c, "ry", "rx"));
      case "line" -> line(c);
      case "polyline" -> points(c, "");
      case "polygon" -> points(c, "z");
      default -> path(c, Css.unquoted(Css.Call.of(c.attribute("d")).inside()));
    };
  }

  /** Tells whether a shape has no size, and so is not drawn at all, not even its stroke. */
  static boolean isVoid(Element element, Shape shape) {
    return (element.is("rect") || element.is("circle") || element.is("ellipse"))
        && shape.getBounds2D().isEmpty();
  }

  /** Returns a radius; one that is missing or negative is as the other. */
  private static double radius(Context c, String name, String other) {
    double own = c.length(name, -1);
    return own >= 0 ? own : c.length(other, 0);
  }

  private static Shape line(Context c) {
    Path2D line = new Path2D.Double();
    line.moveTo(c.length("x1", 0), c.length("y1", 0));
    line.lineTo(c.length("x2", 0), c.length("y2", 0));
    return line;
  }

  private static Shape points(Context c, String ending) {
    String points = c.element().get("points");
    return path(c, points.isEmpty() ? "" : "M" + points + ending);
  }

  private static Shape path(Context c, String data) {
    if (data.isEmpty() || data.equals("none")) {
      return new Path2D.Double();
    }
    // Reading takes time even where it gives few segments, and a path may be repeated.
    c.svg().budget().segments(data.length() / 100.0, c.element());
    AWTPathProducer producer = CountedPath.producer(c);
    PathParser parser = new PathParser();
    parser.setPathHandler(producer);
    try {
      parser.parse(data);
    } catch (ParseException | IllegalPathStateException e) {
      c.svg()
          .warn(
              "svg-value",
              c.element(),
              "has a fault in its outline, and is drawn up to there",
              null);
      if (c.element().is("polygon")
          && ((ExtendedGeneralPath) producer.getShape()).getCurrentPoint() != null) {
        producer.closePath();
      }
    }
    return producer.getShape();
  }

  private static Shape ellipse(Context c, double rx, double ry) {
    double x = c.length("cx", 0);
    double y = c.length("cy", 0);
    double across = Math.max(0, rx);
    double down = Math.max(0, ry);
    Path2D path = new Path2D.Double();
    path.moveTo(x + across, y);
    corner(path, x + across, y + down, x, y + down);
    corner(path, x - across, y + down, x - across, y);
    corner(path, x - across, y - down, x, y - down);
    corner(path, x + across, y - down, x + across, y);
    path.closePath();
    return path;
  }

  private static Shape rect(Context c) {
    Rectangle2D box =
        new Rectangle2D.Double(
            c.length("x", 0),
            c.length("y", 0),
            Math.max(0, c.length("width", 0)),
            Math.max(0, c.length("height", 0)));
    double rx = Math.min(box.getWidth() / 2, radius(c, "rx", "ry"));
    double ry = Math.min(box.getHeight() / 2, radius(c, "ry", "rx"));
    if (rx <= 0 || ry <= 0) {
      return box;
    }
    Path2D path = new Path2D.Double();
    path.moveTo(box.getMinX() + rx, box.getMinY());
    path.lineTo(box.getMaxX() - rx, box.getMinY());
    corner(path, box.getMaxX(), box.getMinY(), box.getMaxX(), box.getMinY() + ry);
    path.lineTo(box.getMaxX(), box.getMaxY() - ry);
    corner(path, box.getMaxX(), box.getMaxY(), box.getMaxX() - rx, box.getMaxY());
    path.lineTo(box.getMinX() + rx, box.getMaxY());
    corner(path, box.getMinX(), box.getMaxY(), box.getMinX(), box.getMaxY() - ry);
    path.lineTo(box.getMinX(), box.getMinY() + ry);
    corner(path, box.getMinX(), box.getMinY(), box.getMinX() + rx, box.getMinY());
    path.closePath();
    return path;
  }

  /** Adds the quarter ellipse that rounds off a corner. */
  private static void corner(Path2D path, double cornerX, double cornerY, double x, double y) {
    Point2D from = path.getCurrentPoint();
    path.curveTo(
        from.getX() + KAPPA * (cornerX - from.getX()),
        from.getY() + KAPPA * (cornerY - from.getY()),
        x + KAPPA * (cornerX - x),
        y + KAPPA * (cornerY - y),
        x,
        y);
  }
}
