package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Turns a shape into the marks of its fill, stroke and markers. */
final class ShapePainter {
  private static final List<String> ORDER = List.of("fill", "stroke", "markers");

  /** Beyond this, a rasteriser's arithmetic breaks down. */
  private static final double FARTHEST = 1e12;

  private final SvgReader reader;

  ShapePainter(SvgReader reader) {
    this.reader = reader;
  }

  /**
   * Paints a shape that is given in user space.
   *
   * @param box what gradients and patterns are fitted to
   */
  Group paint(Shape shape, Supplier<Rectangle2D> box, Context c) {
    Style style = c.style();
    boolean clips = c.mode() == Context.Mode.CLIP;
    c.svg()
        .budget()
        .segments(shape instanceof CountedPath ? 0 : Strokes.segments(shape), c.element());
    Path2D outline = new Path2D.Double(shape, c.space());
    outline.setWindingRule(
        style.is(clips ? "clip-rule" : "fill-rule", "evenodd")
            ? Path2D.WIND_EVEN_ODD
            : Path2D.WIND_NON_ZERO);
    if (!isNear(outline)) {
      c.svg().warn("svg-value", c.element(), "is too large or far away to be drawn", null);
      return Group.of(c, null, List.of());
    }
    if (c.mode() == Context.Mode.HIDDEN
        || style.isInvisible()
        || Geometry.isVoid(c.element(), shape)) {
      return Group.of(c, outline, List.of());
    }
    if (clips) {
      return Group.of(c, outline, List.of(new Fill(outline, Color.WHITE)));
    }
    List<Mark> marks = new ArrayList<>();
    for (String step : order(style)) {
      if (step.equals("fill")) {
        marks.addAll(fill(outline, step, box, c));
      } else if (step.equals("markers")) {
        marks.addAll(new Markers(reader, c).on(shape));
      } else if (style.has("stroke")) {
        Strokes.outline(shape, c)
            .filter(ShapePainter::isNear)
            .ifPresent(edge -> marks.addAll(fill(edge, step, box, c)));
      }
    }
    marks.removeIf(mark -> mark.bounds().isEmpty());
    return Group.of(c, outline, marks);
  }

  private static boolean isNear(Shape shape) {
    Rectangle2D box = shape.getBounds2D();
    return Math.abs(box.getX()) + Math.abs(box.getY()) + box.getWidth() + box.getHeight()
        < FARTHEST;
  }

  private static Collection<String> order(Style style) {
    if (!style.has("paint-order")) {
      return ORDER;
    }
    Set<String> order = new LinkedHashSet<>(Css.words(style.get("paint-order")));
    order.addAll(ORDER);
    order.retainAll(ORDER);
    return order;
  }

  private List<Mark> fill(Shape area, String property, Supplier<Rectangle2D> box, Context c) {
    double opacity = c.style().opacity(property + "-opacity");
    Context owner = c;
    String paint = paintOf(property, c);
    while (paint.startsWith("context-")) {
      owner = owner.host();
      if (owner == null) {
        return List.of();
      }
      paint = paintOf(paint.substring("context-".length()), owner);
    }
    if (paint.regionMatches(true, 0, "url(", 0, 4)) {
      int end = Math.min(paint.length(), Css.find(paint, ")", 4) + 1);
      Optional<Element> server =
          c.svg()
              .target(
                  c.element(),
                  paint.substring(0, end),
                  "linearGradient",
                  "radialGradient",
                  "pattern");
      Context user = owner;
      Rectangle2D fitted =
          server.isEmpty() || user.equals(c) ? box.get() : SvgReader.measured(user);
      List<Mark> marks =
          server
              .map(each -> served(area, Template.of(each, user), fitted, opacity))
              .orElse(List.of());
      // A level or upright line has no box to fit a paint to, so its fallback shows.
      if (server.isPresent() && !(marks.isEmpty() && fitted.isEmpty())) {
        return marks;
      }
      paint = paint.substring(end).strip();
    }
    Color color = owner.style().color(paint).map(each -> Colors.faded(each, opacity)).orElse(null);
    return color == null || color.getAlpha() == 0 ? List.of() : List.of(new Fill(area, color));
  }

  private static String paintOf(String property, Context c) {
    String paint = c.style().get(property);
    return paint.isEmpty() && property.equals("fill") ? "#000" : paint;
  }

  private List<Mark> served(Shape area, Template server, Rectangle2D box, double opacity) {
    if (!server.context().element().is("pattern")) {
      return Gradients.of(server, box, opacity).stream()
          .<Mark>map(paint -> new Fill(area, paint))
          .toList();
    }
    List<Mark> marks = Patterns.fill(area, server, box, reader);
    return opacity < 1 ? new Opacity(opacity).on(marks) : marks;
  }
}
