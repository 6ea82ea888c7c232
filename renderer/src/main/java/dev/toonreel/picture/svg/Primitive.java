package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Colors;
import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One step of a filter, in the plain SVG 1.1 that Batik reads. */
record Primitive(String tag, Map<String, String> attributes, List<Primitive> children) {
  /** Makes a step from the names and values of its attributes, in turn. */
  static Primitive of(String tag, Object... namesAndValues) {
    Map<String, String> attributes = new TreeMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      attributes.put(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
    }
    return new Primitive(tag, attributes, List.of());
  }

  Primitive holding(List<Primitive> others) {
    return new Primitive(tag, attributes, others);
  }

  Primitive with(String name, String value) {
    Map<String, String> all = new TreeMap<>(attributes);
    all.put(name, value);
    return new Primitive(tag, all, children);
  }

  /**
   * Returns this step as Batik should be given it. Its blur rounds down in each of six passes,
   * which would leave paint slightly clear and, in linear light, turn dark colours black.
   */
  List<Primitive> mended() {
    if (!tag.equals("feGaussianBlur")) {
      return List.of(this);
    }
    Primitive denser =
        of("feComponentTransfer", "result", attributes.getOrDefault("result", "blurred"))
            .holding(List.of(of("feFuncA", "type", "linear", "slope", 255 / 249.0)));
    return List.of(inSrgb(), denser.inSrgb());
  }

  Primitive inSrgb() {
    return with("color-interpolation-filters", "sRGB");
  }

  /** Returns the steps of a drop shadow under a named input. */
  static List<Primitive> shadow(String in, String deviation, double dx, double dy, Color color) {
    String rgb = Colors.text(new Color(color.getRGB()));
    return List.of(
        of("feGaussianBlur", "in", in, "stdDeviation", deviation),
        of("feOffset", "dx", dx, "dy", dy, "result", "shadow shape"),
        of("feFlood", "flood-color", rgb, "flood-opacity", color.getAlpha() / 255.0),
        of("feComposite", "in2", "shadow shape", "operator", "in"),
        of("feMerge").holding(List.of(of("feMergeNode"), of("feMergeNode", "in", in))));
  }
}
