package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.source.Limits;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A gradient, pattern, mask or filter, with what it takes over through {@code href}. */
record Template(List<Element> chain, Context context) {
  private static final Rectangle2D UNIT = new Rectangle2D.Double(0, 0, 1, 1);

  static Template of(Element first, Context user) {
    List<Element> chain = new ArrayList<>();
    Optional<Element> next = Optional.of(first);
    while (next.isPresent() && !chain.contains(next.get()) && chain.size() < Limits.NESTING) {
      Element each = next.get();
      chain.add(each);
      next =
          each.has("href")
              ? user.svg().target(each, each.get("href"), kin(first))
              : Optional.empty();
    }
    return new Template(chain, user.definition(first, Context.Mode.PAINT));
  }

  private static String[] kin(Element element) {
    return element.tag().endsWith("Gradient")
        ? new String[] {"linearGradient", "radialGradient"}
        : new String[] {element.tag()};
  }

  String get(String attribute) {
    // One kind of gradient lends the other its stops, units, transform and spread, but no geometry.
    boolean shared = attribute.startsWith("gradient") || attribute.equals("spreadMethod");
    for (Element each : chain) {
      if (each.has(attribute) && (shared || each.is(chain.get(0).tag()))) {
        return each.get(attribute);
      }
    }
    return "";
  }

  /** Returns the first element of the chain that holds more than its description. */
  Element holder() {
    return chain.stream()
        .filter(
            each ->
                each.children().stream()
                    .anyMatch(child -> !child.tag().matches("title|desc|metadata")))
        .findFirst()
        .orElse(chain.get(0));
  }

  /** Tells whether a units attribute means shares of the object's box. */
  boolean inBox(String units, boolean byDefault) {
    if (!get(units).matches("|userSpaceOnUse|objectBoundingBox")) {
      context.svg().invalid(context.element(), units, get(units));
    }
    return byDefault
        ? !get(units).equals("userSpaceOnUse")
        : get(units).equals("objectBoundingBox");
  }

  double length(String name, String otherwise, boolean inBox) {
    Context measure = inBox ? context.within(UNIT) : context;
    return measure.length(name, get(name), measure.length(name, otherwise, 0));
  }

  /** Returns its x, y, width and height in user space, given the object's box and the defaults. */
  Rectangle2D region(String units, Rectangle2D box, String corner, String size) {
    boolean inBox = inBox(units, true);
    Rectangle2D region =
        new Rectangle2D.Double(
            length("x", corner, inBox),
            length("y", corner, inBox),
            length("width", size, inBox),
            length("height", size, inBox));
    return inBox ? Boxes.around(region, Transforms.onto(box)) : region;
  }

  /** Returns {@code gradientTransform} or {@code patternTransform}. */
  AffineTransform transform(String attribute) {
    Rectangle2D view = context.viewport();
    AffineTransform transform =
        TransformList.aboutOrigin(
            get(attribute),
            context,
            new Rectangle2D.Double(0, 0, view.getWidth(), view.getHeight()));
    if (Transforms.shows(transform)) {
      return transform;
    }
    context.svg().invalid(context.element(), attribute, get(attribute));
    return new AffineTransform();
  }
}
