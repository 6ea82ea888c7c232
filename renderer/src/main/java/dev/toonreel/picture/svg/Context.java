package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.drawing.Units;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Where an element is drawn.
 *
 * @param space from its user space to the page
 * @param viewport the box that percentages refer to
 * @param host the shape whose marker it is, or the {@code <use>} that shows it
 */
record Context(
    Svg svg,
    Element element,
    Style style,
    AffineTransform space,
    Rectangle2D viewport,
    Mode mode,
    @Nullable Context host) {

  /** What is wanted of an element. */
  enum Mode {
    PAINT,
    /** Its silhouette, for a clip path. */
    CLIP,
    /** Nothing but its named descendants. */
    HIDDEN
  }

  /** Returns the context of an element inside this one, before its own transform. */
  Context inside(Element child) {
    return new Context(svg, child, style.inside(child, svg), space, viewport, mode, host);
  }

  /** Returns the context of a definition, which inherits from where it stands in the file. */
  Context definition(Element defined, Mode wanted) {
    return new Context(svg, defined, svg.styleOf(defined), space, viewport, wanted, host);
  }

  Context transformed(AffineTransform by) {
    return by.isIdentity() ? this : in(Transforms.product(space, by));
  }

  Context in(AffineTransform other) {
    return new Context(svg, element, style, other, viewport, mode, host);
  }

  Context within(Rectangle2D box) {
    return new Context(svg, element, style, space, box, mode, host);
  }

  Context as(Mode other, Style otherStyle) {
    return new Context(svg, element, otherStyle, space, viewport, other, host);
  }

  Context hostedBy(Context other) {
    return new Context(svg, element, style, space, viewport, mode, other);
  }

  /** Returns a geometric attribute, which CSS may override. */
  String attribute(String name) {
    return style.has(name) ? style.get(name) : element.get(name);
  }

  double length(String name, double otherwise) {
    return length(name, attribute(name), otherwise);
  }

  /** Reads a length; the name tells which side of the viewport a percentage is of. */
  double length(String name, String value, double otherwise) {
    if (value.isEmpty() || value.equals("auto") || value.equals("normal")) {
      return otherwise;
    }
    double length =
        value.endsWith("rem")
            ? Units.length(value.replace("rem", "em"), 0, svg.styleOf(svg.root()).fontSize())
            : Units.length(value, whole(name), style.fontSize());
    if (Double.isNaN(length)) {
      svg.invalid(element, name, value);
      return otherwise;
    }
    return length;
  }

  private double whole(String name) {
    return switch (name) {
      case "x", "cx", "fx", "dx", "rx", "x1", "x2", "width", "markerWidth", "refX" ->
          viewport.getWidth();
      case "y", "cy", "fy", "dy", "ry", "y1", "y2", "height", "markerHeight", "refY" ->
          viewport.getHeight();
      default -> Math.hypot(viewport.getWidth(), viewport.getHeight()) / Math.sqrt(2);
    };
  }
}
