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
      next = each.has("href") ? user.svg().target(each, each.get("href")) : Optional.empty();
    }
    return new Template(chain, user.definition(first, Context.Mode.PAINT));
  }

  String get(String attribute) {
    for (Element each : chain) {
      if (each.has(attribute)) {
        return each.get(attribute);
      }
    }
    return "";
  }

  /** Returns the first element of the chain that has children. */
  Element holder() {
    return chain.stream()
        .filter(each -> !each.children().isEmpty())
        .findFirst()
        .orElse(chain.get(0));
  }

  /** Tells whether a units attribute means shares of the object's box. */
  boolean inBox(String units, boolean byDefault) {
    return get(units).isEmpty() ? byDefault : get(units).equals("objectBoundingBox");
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
    return TransformList.parse(get(attribute), context, context.viewport());
  }
}
