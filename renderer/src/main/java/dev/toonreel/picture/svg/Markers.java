package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Units;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.batik.ext.awt.geom.ExtendedGeneralPath;
import org.apache.batik.ext.awt.geom.ExtendedPathIterator;

/** Puts markers, such as arrowheads, on the vertices of a shape. */
record Markers(SvgReader reader, Context host) {
  private static final Set<String> ROUND_OR_SQUARE = Set.of("rect", "circle", "ellipse");

  /** A vertex, with the directions in which the path arrives and leaves; NaN where it does not. */
  private record Vertex(double x, double y, double in, double out) {
    double angle() {
      if (Double.isNaN(in) || Double.isNaN(out)) {
        return Double.isNaN(in) ? (Double.isNaN(out) ? 0 : out) : in;
      }
      return in + Math.IEEEremainder(out - in, 2 * Math.PI) / 2;
    }
  }

  List<Mark> on(Shape shape) {
    Style style = host.style();
    if (!Geometry.SHAPES.contains(host.element().tag())
        || !(style.has("marker-start") || style.has("marker-mid") || style.has("marker-end"))) {
      return List.of();
    }
    List<Mark> marks = new ArrayList<>();
    List<Vertex> vertices = vertices(shape);
    if (ROUND_OR_SQUARE.contains(host.element().tag())) {
      // Their outlines come back to the start before they close, which makes no second vertex.
      vertices.remove(vertices.size() - 2);
    }
    for (int i = 0; i < vertices.size(); i++) {
      String property =
          i == 0 ? "marker-start" : i == vertices.size() - 1 ? "marker-end" : "marker-mid";
      Vertex vertex = vertices.get(i);
      boolean first = i == 0;
      if (style.has(property)) {
        host.svg()
            .target(host.element(), style.get(property), "marker")
            .ifPresent(marker -> marks.addAll(draw(marker, vertex, first)));
      }
    }
    return marks;
  }

  private List<Mark> draw(Element marker, Vertex vertex, boolean first) {
    Context c = host.definition(marker, Context.Mode.PAINT).hostedBy(host);
    Rectangle2D port =
        new Rectangle2D.Double(0, 0, c.length("markerWidth", 3), c.length("markerHeight", 3));
    double scale =
        marker.get("markerUnits").equals("userSpaceOnUse")
            ? 1
            : host.length("stroke-width", host.style().get("stroke-width"), 1);
    double angle =
        switch (marker.get("orient")) {
          case "auto" -> vertex.angle();
          case "auto-start-reverse" -> vertex.angle() + (first ? Math.PI : 0);
          default -> Math.toRadians(Units.degrees(marker.get("orient")));
        };
    Point2D anchor =
        ViewBox.enter(c.in(new AffineTransform()), port)
            .space()
            .transform(new Point2D.Double(c.length("refX", 0), c.length("refY", 0)), null);
    AffineTransform place = AffineTransform.getTranslateInstance(vertex.x(), vertex.y());
    place.rotate(Double.isNaN(angle) ? 0 : angle);
    place.scale(scale, scale);
    place.translate(-anchor.getX(), -anchor.getY());
    Context placed = c.transformed(place);
    List<Mark> marks = reader.content(ViewBox.enter(placed, port));
    for (Effect clip : ViewBox.clip(placed, port)) {
      marks = clip.on(marks);
    }
    return marks;
  }

  private static List<Vertex> vertices(Shape shape) {
    List<Vertex> all = new ArrayList<>();
    // An arc is several curves to Java2D; Batik's own iterator tells where it really ends.
    ExtendedPathIterator whole =
        shape instanceof ExtendedGeneralPath path ? path.getExtendedPathIterator() : null;
    double[] c = new double[7];
    int start = 0;
    boolean midArc = false;
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      int kind = path.currentSegment(c);
      if (kind == PathIterator.SEG_MOVETO) {
        start = all.size();
        all.add(new Vertex(c[0], c[1], Double.NaN, Double.NaN));
      } else if (kind == PathIterator.SEG_CLOSE) {
        extend(all, new double[] {all.get(start).x(), all.get(start).y()}, 2);
        Vertex first = all.get(start);
        Vertex joined = new Vertex(first.x(), first.y(), all.get(all.size() - 1).in(), first.out());
        all.set(start, joined);
        all.set(all.size() - 1, joined);
      } else {
        extend(all, c, 2 * kind);
        if (midArc) {
          all.remove(all.size() - 2);
        }
      }
      Vertex last = all.get(all.size() - 1);
      midArc =
          whole != null
              && !whole.isDone()
              && whole.currentSegment(c) == ExtendedPathIterator.SEG_ARCTO
              && Point2D.distance(c[5], c[6], last.x(), last.y()) > 1e-3 * (c[0] + c[1]);
      if (whole != null && !whole.isDone() && !midArc) {
        whole.next();
      }
    }
    return all;
  }

  /** Adds a segment, given as its control points and its end. */
  private static void extend(List<Vertex> all, double[] c, int count) {
    Vertex from = all.get(all.size() - 1);
    double x = c[count - 2];
    double y = c[count - 1];
    double out = Double.NaN;
    double in = direction(from.x(), from.y(), x, y, from.in());
    for (int i = 0; i < count; i += 2) {
      out = Double.isNaN(out) ? direction(from.x(), from.y(), c[i], c[i + 1], out) : out;
      in = direction(c[i], c[i + 1], x, y, in);
    }
    all.set(all.size() - 1, new Vertex(from.x(), from.y(), from.in(), out));
    all.add(new Vertex(x, y, in, Double.NaN));
  }

  private static double direction(double x1, double y1, double x2, double y2, double otherwise) {
    return x1 == x2 && y1 == y2 ? otherwise : Math.atan2(y2 - y1, x2 - x1);
  }
}
