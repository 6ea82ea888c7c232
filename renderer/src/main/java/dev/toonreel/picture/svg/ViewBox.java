package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Units;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** The {@code viewBox} and {@code preserveAspectRatio} attributes. */
final class ViewBox {
  private ViewBox() {}

  static Optional<Rectangle2D> parse(String text, Context context) {
    double[] n = Units.list(text).stream().mapToDouble(Units::number).toArray();
    if (n.length == 4 && n[2] > 0 && n[3] > 0 && !Double.isNaN(n[0] + n[1])) {
      return Optional.of(new Rectangle2D.Double(n[0], n[1], n[2], n[3]));
    }
    if (!text.isEmpty()) {
      context.svg().invalid(context.element(), "viewBox", text);
    }
    return Optional.empty();
  }

  /** Returns the transform that shows a box in a port. */
  static AffineTransform fit(Rectangle2D box, Rectangle2D port, String aspect) {
    double across = port.getWidth() / box.getWidth();
    double down = port.getHeight() / box.getHeight();
    if (!aspect.contains("none")) {
      across = aspect.contains("slice") ? Math.max(across, down) : Math.min(across, down);
      down = across;
    }
    double x = aspect.contains("xMin") ? 0 : aspect.contains("xMax") ? 1 : 0.5;
    double y = aspect.contains("YMin") ? 0 : aspect.contains("YMax") ? 1 : 0.5;
    return new AffineTransform(
        across,
        0,
        0,
        down,
        port.getX() + x * (port.getWidth() - across * box.getWidth()) - across * box.getX(),
        port.getY() + y * (port.getHeight() - down * box.getHeight()) - down * box.getY());
  }

  /** Returns the context for the content of an element that shows its viewBox in a port. */
  static Context enter(Context context, Rectangle2D port) {
    Element element = context.element();
    Rectangle2D box =
        parse(element.get("viewBox"), context)
            .orElseGet(() -> new Rectangle2D.Double(0, 0, port.getWidth(), port.getHeight()));
    return context.transformed(fit(box, port, element.get("preserveAspectRatio"))).within(box);
  }

  /** Returns the clip to a port, unless the element lets its content overflow. */
  static List<Effect> clip(Context context, Rectangle2D port) {
    // What an element inherits is visible by default; only its own default is hidden.
    boolean inheritsDefault =
        context.element().get("overflow").equals("inherit")
            && context.style().is("overflow", StyleProperties.INITIAL);
    return inheritsDefault
            || context.style().is("overflow", "visible")
            || context.style().is("overflow", "auto")
        ? List.of()
        : List.of(Mask.clip(context.space().createTransformedShape(port)));
  }

  /** Tells whether two boxes have one shape, but for sizes that an editor has rounded. */
  static boolean alike(Rectangle2D one, Rectangle2D other) {
    return Math.abs(one.getWidth() * other.getHeight() / (one.getHeight() * other.getWidth()) - 1)
        < 0.01;
  }
}
