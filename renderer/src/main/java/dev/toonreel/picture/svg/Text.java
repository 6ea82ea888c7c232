package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Units;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.batik.ext.awt.geom.PathLength;
import org.jspecify.annotations.Nullable;

/** Lays out one {@code <text>} as outlines. */
final class Text {
  /** One character, with the span that it is in and the positions that were given for it. */
  private record Letter(
      int codePoint, Context span, @Nullable Context path, Map<String, Double> given) {}

  /** A run of letters that are shaped together, at its place on the baseline. */
  private record Run(Letter first, SvgFonts.Shaped shaped, double x, double y, double turn) {}

  private static final List<String> POSITIONS = List.of("x", "y", "dx", "dy", "rotate");

  private final List<Letter> letters = new ArrayList<>();
  private final List<Run> chunk = new ArrayList<>();
  private final Map<Context, Path2D> outlines = new LinkedHashMap<>();
  private boolean spaceDropped = true;
  private double x;
  private double y;

  private Text() {}

  static Group draw(Context c, ShapePainter painter) {
    Text text = new Text();
    text.collect(c, null);
    if (text.spaceDropped && !text.letters.isEmpty()) {
      text.letters.remove(text.letters.size() - 1);
    }
    text.layOut();
    Rectangle2D box = Boxes.union(text.outlines.values(), Boxes::around);
    List<Group> spans = new ArrayList<>();
    text.outlines.forEach(
        (span, outline) -> {
          double opacity = span.equals(c) ? 1 : span.style().opacity("opacity");
          List<Effect> faded = opacity < 1 ? List.of(new Opacity(opacity)) : List.of();
          spans.add(painter.paint(outline, () -> box, span).with(false, faded).unnamed());
        });
    return Group.of(c, spans);
  }

  private void collect(Context span, @Nullable Context path) {
    int first = letters.size();
    Element element = span.element();
    for (Element child : element.children()) {
      if (child.is(Element.TEXT)) {
        add(child.text(), span, path);
      } else if (child.is("tspan") || child.is("a") || child.is("textPath")) {
        Context inner = span.inside(child);
        span.svg().budget().element(child);
        if (!inner.style().is("display", "none")) {
          collect(inner, child.is("textPath") ? inner : path);
        }
      } else if (child.is("tref")) {
        span.svg().unsupported(child, "is not drawn");
      }
    }
    for (String name : POSITIONS) {
      List<String> values = Units.list(element.get(name));
      // The last turn holds for the remaining letters too.
      int count = name.equals("rotate") && !values.isEmpty() ? letters.size() : values.size();
      for (int i = 0; i < count && first + i < letters.size(); i++) {
        double value = span.length(name, values.get(Math.min(i, values.size() - 1)), 0);
        letters.get(first + i).given().putIfAbsent(name, value);
      }
    }
    if (element.has("textLength")) {
      span.svg().unsupported(element, "keeps its natural length, not its textLength");
    }
    if (span.style().get("writing-mode").matches("tb.*|vertical.*")) {
      span.svg().unsupported(element, "is written across, not downwards");
    }
  }

  private void add(String typed, Context span, @Nullable Context path) {
    span.svg().budget().segments(30.0 * typed.length(), span.element());
    String text =
        switch (span.style().get("text-transform")) {
          case "uppercase" -> typed.toUpperCase(Locale.ROOT);
          case "lowercase" -> typed.toLowerCase(Locale.ROOT);
          default -> typed;
        };
    boolean keepsSpace = span.style().get("white-space").startsWith("pre");
    for (Element e = span.element(); e != null; e = e.parent()) {
      keepsSpace |= e.get("xml:space").equals("preserve");
    }
    for (int c : text.codePoints().toArray()) {
      boolean space = c == ' ' || c == '\n' || c == '\t';
      if (keepsSpace || !space || !spaceDropped) {
        letters.add(new Letter(space ? ' ' : c, span, path, new HashMap<>(0)));
      }
      spaceDropped = space && !keepsSpace;
    }
  }

  private void layOut() {
    int end;
    for (int start = 0; start < letters.size(); start = end) {
      Letter first = letters.get(start);
      Context span = first.span();
      double spacing = span.length("letter-spacing", span.style().get("letter-spacing"), 0);
      double wordSpacing = span.length("word-spacing", span.style().get("word-spacing"), 0);
      boolean singly = spacing != 0 || wordSpacing != 0 || first.path() != null;
      StringBuilder run = new StringBuilder().appendCodePoint(first.codePoint());
      for (end = start + 1; end < letters.size() && joins(first, letters.get(end), singly); end++) {
        run.appendCodePoint(letters.get(end).codePoint());
      }
      Map<String, Double> given = first.given();
      boolean newPath = start > 0 && !Objects.equals(first.path(), letters.get(start - 1).path());
      if (given.containsKey("x") || given.containsKey("y") || newPath) {
        endChunk();
      }
      boolean startsPath = first.path() != null && (start == 0 || newPath);
      x = (startsPath ? 0 : given.getOrDefault("x", x)) + given.getOrDefault("dx", 0.0);
      y = (startsPath ? 0 : given.getOrDefault("y", y)) + given.getOrDefault("dy", 0.0);
      SvgFonts.Shaped shaped = SvgFonts.shape(run.toString(), span);
      chunk.add(new Run(first, shaped, x, y, Math.toRadians(given.getOrDefault("rotate", 0.0))));
      x += shaped.advance() + spacing + (first.codePoint() == ' ' ? wordSpacing : 0);
    }
    endChunk();
  }

  private static boolean joins(Letter first, Letter next, boolean singly) {
    return next.span().equals(first.span())
        && next.given().isEmpty()
        && (!singly || Character.getType(next.codePoint()) == Character.NON_SPACING_MARK);
  }

  /**
   * Anchors the runs since the last given position, and puts them on their path if they have one.
   */
  private void endChunk() {
    if (chunk.isEmpty()) {
      return;
    }
    Letter first = chunk.get(0).first();
    Style style = first.span().style();
    boolean fromEnd = style.is("text-anchor", "end") != style.is("direction", "rtl");
    double shift =
        (chunk.get(0).x() - x) * (style.is("text-anchor", "middle") ? 0.5 : fromEnd ? 1 : 0);
    Context onPath = first.path();
    PathLength path = onPath == null ? null : new PathLength(pathOf(onPath));
    if (onPath != null && path != null && onPath.element().has("startOffset")) {
      double offset =
          Units.length(onPath.element().get("startOffset"), path.lengthOfPath(), style.fontSize());
      shift += Double.isNaN(offset) ? 0 : offset;
    }
    for (Run run : chunk) {
      AffineTransform place = AffineTransform.getTranslateInstance(run.x() + shift, run.y());
      if (path != null) {
        float middle = (float) (run.x() + shift + run.shaped().advance() / 2);
        Point2D point = path.pointAtLength(middle);
        if (point == null) {
          continue;
        }
        place.setToTranslation(point.getX(), point.getY());
        place.rotate(path.angleAtLength(middle));
        place.translate(-run.shaped().advance() / 2, run.y());
      }
      place.rotate(run.turn());
      outlines
          .computeIfAbsent(run.first().span(), span -> new Path2D.Double())
          .append(run.shaped().outline().getPathIterator(place), false);
    }
    chunk.clear();
  }

  private static Shape pathOf(Context textPath) {
    Element element = textPath.element();
    return textPath
        .svg()
        .target(element, element.get("href"))
        .filter(target -> Geometry.SHAPES.contains(target.tag()))
        .map(target -> textPath.definition(target, Context.Mode.PAINT))
        .map(c -> TransformList.of(c, c::viewport).createTransformedShape(Geometry.of(c)))
        .orElseGet(Path2D.Double::new);
  }
}
