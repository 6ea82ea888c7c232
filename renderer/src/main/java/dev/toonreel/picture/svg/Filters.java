package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Units;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Names;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads the {@code filter} property, and the {@code <filter>} elements that it names. */
final class Filters {
  private static final Set<String> KNOWN =
      Set.copyOf(
          Css.words(
              """
              feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feFlood feMerge
              feDiffuseLighting feDisplacementMap feGaussianBlur feMorphology feOffset feTile
              feSpecularLighting feTurbulence feDropShadow"""));
  private static final Set<String> BLENDS =
      Set.of("", "normal", "multiply", "screen", "darken", "lighten");
  private static final Set<String> SOURCES = Set.of("SourceGraphic", "SourceAlpha");

  /** Batik works a result out anew for each step that uses it. */
  private static final int MOST_WORK = 1000;

  private final Svg svg;
  private final List<Primitive> steps = new ArrayList<>();
  private final Map<String, String> results = new HashMap<>();
  private final Map<String, Integer> work = new HashMap<>();
  private String previous = "SourceGraphic";

  private Filters(Svg svg) {
    this.svg = svg;
  }

  /** Returns the filters on an element with this box, innermost first. */
  static List<Effect> read(Context c, Rectangle2D box) {
    List<Effect> filters = new ArrayList<>();
    for (String item : Css.words(c.style().get("filter").replace(")", ") "))) {
      c.svg().budget().elements(40, c.element());
      Css.Call call = Css.Call.of(item);
      if (call.name().equals("url")) {
        c.svg()
            .target(c.element(), item, "filter")
            .flatMap(filter -> new Filters(c.svg()).element(Template.of(filter, c), box))
            .ifPresent(filters::add);
      } else {
        FilterFunctions.read(call, c, box)
            .ifPresentOrElse(filters::add, () -> c.svg().invalid(c.element(), "filter", item));
      }
      if (filters.size() > Limits.NESTING) {
        throw InputException.of(
            "limit", c.element().at(), "these filters go past the limit of nesting 64 deep");
      }
    }
    return filters;
  }

  private Optional<Effect> element(Template filter, Rectangle2D box) {
    Element holder = filter.holder();
    Style style = svg.styleOf(holder);
    for (Element child : holder.children()) {
      if (KNOWN.contains(child.tag())) {
        add(child, style.inside(child, svg));
      } else if (child.tag().startsWith("fe")) {
        svg.unsupported(child, "is not supported, so its filter is skipped");
        return Optional.empty();
      }
    }
    Rectangle2D region = filter.region("filterUnits", box, "-10%", "120%");
    if (steps.isEmpty() || region.isEmpty()) {
      return Optional.of(new Opacity(0));
    }
    Filter effect =
        new Filter(
            new FilterChain(steps, box, filter.inBox("primitiveUnits", false)),
            filter.context().space(),
            region,
            0);
    Optional<String> fault = effect.fault();
    fault.ifPresent(reason -> svg.warn("svg-value", holder, "is skipped: " + reason, null));
    return fault.isPresent() ? Optional.empty() : Optional.of(effect);
  }

  private void add(Element element, Style style) {
    String result = "step " + steps.size();
    work.put(result, element.is("feDropShadow") ? 5 : 1);
    Primitive step = copy(element, style, result);
    if (element.is("feDropShadow")) {
      Primitive.shadow(
              input(element, "in", result),
              element.has("stdDeviation") ? element.get("stdDeviation") : "2",
              offset(element, "dx"),
              offset(element, "dy"),
              flood(style))
          .forEach(each -> steps.add(each.inSrgb()));
      step = steps.remove(steps.size() - 1);
    }
    // Batik's default is linear light, as the standard's is.
    boolean plain = style.is("color-interpolation-filters", "srgb");
    steps.add((plain ? step.inSrgb() : step).with("result", result));
    results.put(element.get("result"), result);
    previous = result;
    svg.budget().element(element);
    if (work.getOrDefault(result, 0) > MOST_WORK || steps.size() > 2 * Limits.NESTING) {
      throw InputException.of(
          "limit",
          element.at(),
          "this filter is past the limit of 128 steps, or 1,000 with repeats");
    }
  }

  private Primitive copy(Element element, Style style, String result) {
    Map<String, String> attributes = new TreeMap<>();
    element
        .attributes()
        .forEach(
            (name, value) -> {
              if (name.matches("[a-zA-Z]\\w*")
                  && !name.matches("id|class|style|href|xmlns")
                  && !StyleProperties.isAttribute(name)) {
                attributes.put(name, value.strip());
              }
            });
    switch (element.tag()) {
      case "feFlood" -> {
        attributes.put("flood-color", Colors.text(new Color(flood(style).getRGB())));
        attributes.put("flood-opacity", Double.toString(flood(style).getAlpha() / 255.0));
      }
      case "feDiffuseLighting", "feSpecularLighting" -> {
        Color light = style.color(style.get("lighting-color")).orElse(Color.WHITE);
        attributes.put("lighting-color", Colors.text(new Color(light.getRGB())));
      }
      case "feBlend", "feComposite", "feDisplacementMap" ->
          attributes.put("in2", input(element, "in2", result));
      case "feGaussianBlur" -> attributes.putIfAbsent("stdDeviation", "0");
      default -> {}
    }
    if (element.is("feBlend") && !BLENDS.contains(element.get("mode"))) {
      svg.unsupported(element, "blends normally, not as " + Names.quoted(element.get("mode")));
      attributes.remove("mode");
    }
    if (!element.tag().matches("feFlood|feTurbulence|feMerge|feFunc.|fe\\w+Light")) {
      attributes.put("in", input(element, "in", result));
    }
    List<Primitive> children =
        element.children().stream()
            .filter(
                child ->
                    child.tag().matches("feMergeNode|feFunc[RGBA]|fe(Distant|Point|Spot)Light"))
            .map(child -> copy(child, style, result))
            .toList();
    return new Primitive(element.tag(), attributes, children);
  }

  /** Resolves an input. As in a browser, an unknown name means the step before. */
  private String input(Element element, String attribute, String user) {
    String name = element.get(attribute);
    if (name.matches("Background(Image|Alpha)|(Fill|Stroke)Paint")) {
      svg.unsupported(element, "cannot use " + name);
    }
    String found =
        SOURCES.contains(name)
            ? name
            : name.isEmpty() ? previous : results.getOrDefault(name, previous);
    work.merge(user, work.getOrDefault(found, 1), Integer::sum);
    return found;
  }

  private static Color flood(Style style) {
    Color color = style.color(style.get("flood-color")).orElse(Color.BLACK);
    return Colors.faded(color, style.opacity("flood-opacity"));
  }

  private static double offset(Element shadow, String name) {
    double value = Units.number(shadow.get(name));
    return Double.isNaN(value) ? 2 : value;
  }
}
