package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.filter.Compositing;
import dev.toonreel.picture.filter.Filter;
import dev.toonreel.picture.filter.FilterStep;
import dev.toonreel.picture.filter.Operation;
import dev.toonreel.picture.filter.Shifts;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Names;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reads the {@code filter} property, and the {@code <filter>} elements that it names. */
final class Filters {
  private static final Set<String> ALWAYS_SRGB = Set.of("feFlood", "feImage", "feDropShadow");

  private final SvgReader reader;
  private final Rectangle2D region;
  private final List<FilterStep> steps = new ArrayList<>();
  private final Map<String, Integer> results = new HashMap<>();

  private Filters(SvgReader reader, Rectangle2D region) {
    this.reader = reader;
    this.region = region;
  }

  /** Returns the filters on an element with this box, innermost first. */
  static List<Effect> read(SvgReader reader, Context c, Rectangle2D box) {
    List<Effect> filters = new ArrayList<>();
    for (String item : Css.words(c.style().get("filter").replace(")", ") "))) {
      c.svg().budget().elements(40, c.element());
      Css.Call call = Css.Call.of(item);
      if (call.name().equals("url")) {
        c.svg()
            .target(c.element(), item, "filter")
            .flatMap(
                filter ->
                    reader.once(
                        filter,
                        () -> Optional.of(element(reader, Template.of(filter, c), box)),
                        Optional.empty()))
            .ifPresent(filters::add);
      } else {
        Optional<Operation> function = FilterFunctions.read(call, c);
        if (function.isEmpty()) {
          c.svg().invalid(c.element(), "filter", item);
          return List.of();
        }
        filters.add(
            new Filter(
                List.of(new FilterStep(function.get(), List.of(FilterStep.SOURCE), null, false)),
                c.space(),
                null));
      }
      if (filters.size() > Limits.NESTING) {
        throw InputException.of(
            "limit", c.element().at(), "these filters go past the limit of nesting 64 deep");
      }
    }
    return filters;
  }

  private static Effect element(SvgReader reader, Template filter, Rectangle2D box) {
    Filters read = new Filters(reader, filter.region("filterUnits", box, "-10%", "120%"));
    Primitive holder =
        new Primitive(
            filter.context().definition(filter.holder(), Context.Mode.PAINT),
            filter.inBox("primitiveUnits", false) ? Transforms.onto(box) : new AffineTransform());
    for (Element child : holder.element().children()) {
      if (child.tag().startsWith("fe")) {
        read.add(holder.child(child));
      }
    }
    return read.steps.isEmpty() || read.region.isEmpty()
        ? new Opacity(0)
        : new Filter(read.steps, filter.context().space(), read.region);
  }

  private void add(Primitive p) {
    Element element = p.element();
    p.context().svg().budget().elements(1 + element.children().size(), element);
    List<Integer> inputs =
        switch (element.tag()) {
          case "feFlood", "feImage", "feTurbulence" -> List.of();
          case "feBlend", "feComposite", "feDisplacementMap" ->
              List.of(input(p, "in"), input(p, "in2"));
          case "feMerge" ->
              element.children().stream()
                  .filter(child -> child.is("feMergeNode"))
                  .map(child -> input(p.child(child), "in"))
                  .toList();
          default -> List.of(input(p, "in"));
        };
    if (steps.size() >= 2 * Limits.NESTING || inputs.size() > 2 * Limits.NESTING) {
      throw InputException.of("limit", element.at(), "this filter is past the limit of 128 steps");
    }
    Rectangle2D covered =
        inputs.isEmpty() || element.is("feTile") ? region : Boxes.union(inputs, this::box);
    Rectangle2D box = p.statesBox() ? p.box(covered) : covered;
    boolean linear = p.isLinear() && !ALWAYS_SRGB.contains(element.tag());
    steps.add(
        new FilterStep(operation(p, inputs, box), inputs, box.equals(region) ? null : box, linear));
    results.put(element.get("result"), steps.size() - 1);
  }

  private Rectangle2D box(int step) {
    return step < 0 ? region : Objects.requireNonNullElse(steps.get(step).box(), region);
  }

  private Operation operation(Primitive p, List<Integer> inputs, Rectangle2D box) {
    return switch (p.element().tag()) {
      case "feBlend" -> Operations.blend(p);
      case "feColorMatrix" -> Operations.matrix(p);
      case "feComponentTransfer" -> Operations.transfer(p);
      case "feComposite" -> Operations.composite(p);
      case "feConvolveMatrix" -> Operations.convolution(p);
      case "feDiffuseLighting" -> Operations.lighting(p, false);
      case "feDisplacementMap" -> Operations.displacement(p);
      case "feDropShadow" -> Operations.shadow(p);
      case "feFlood" -> new Compositing.Flood(p.flood());
      case "feGaussianBlur" -> Operations.blur(p);
      case "feImage" ->
          new Compositing.Showing(reader.shown(p.context().in(new AffineTransform()), box));
      case "feMerge" -> Compositing.Plain.MERGE;
      case "feMorphology" -> Operations.morphology(p);
      case "feOffset" -> Operations.offset(p, 0);
      case "feSpecularLighting" -> Operations.lighting(p, true);
      case "feTile" -> new Shifts.Tiling(box(inputs.get(0)));
      case "feTurbulence" -> Operations.turbulence(p, box);
      default -> {
        p.context().svg().unsupported(p.element(), "is no step of a filter, and is skipped");
        yield Compositing.Plain.UNCHANGED;
      }
    };
  }

  /** Resolves an input. As in a browser, an unknown name means the step before. */
  private int input(Primitive p, String attribute) {
    String name = p.element().get(attribute);
    if (name.matches("Background(Image|Alpha)|(Fill|Stroke)Paint")) {
      p.context().svg().unsupported(p.element(), "cannot use " + name);
    } else if (!name.matches("|Source(Graphic|Alpha)") && !results.containsKey(name)) {
      p.context()
          .svg()
          .warn(
              "svg-reference",
              p.element(),
              "takes " + Names.quoted(name) + ", which is no earlier result",
              null);
    }
    int previous = steps.isEmpty() ? FilterStep.SOURCE : steps.size() - 1;
    return switch (name) {
      case "SourceGraphic" -> FilterStep.SOURCE;
      case "SourceAlpha" -> FilterStep.SILHOUETTE;
      case "" -> previous;
      default -> results.getOrDefault(name, previous);
    };
  }
}
