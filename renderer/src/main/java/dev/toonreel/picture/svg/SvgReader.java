package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.drawing.Units;
import dev.toonreel.picture.filter.Blend;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Walks an SVG's elements as a browser draws them, and keeps what they paint. */
final class SvgReader {
  /** Elements that draw nothing where they stand, or that have had their warning. */
  private static final Set<String> QUIET =
      Set.copyOf(
          Css.words(
              """
              #text defs title desc metadata style script symbol marker pattern mask clipPath filter
              linearGradient radialGradient view font font-face color-profile cursor animate set
              animateTransform animateMotion animateColor meshgradient hatch solidColor"""));

  private final Svg svg;
  private final Predicate<String> wanted;
  private final ShapePainter painter = new ShapePainter(this);
  private final Images images = new Images();
  private final Set<Element> open = new HashSet<>();
  private final Map<Element, Boolean> holdsWanted = new HashMap<>();
  private int blends;

  private SvgReader(Svg svg, Predicate<String> wanted) {
    this.svg = svg;
    this.wanted = wanted;
  }

  static Artwork read(Svg svg, Predicate<String> wanted) {
    Element root = svg.root();
    // A browser's size for a picture that states none.
    Rectangle2D unknown = new Rectangle2D.Double(0, 0, 300, 150);
    Context c =
        new Context(
            svg, root, Style.NONE, new AffineTransform(), unknown, Context.Mode.PAINT, null);
    Optional<Rectangle2D> view = ViewBox.parse(root.get("viewBox"), c);
    Optional<Rectangle2D> size = size(root, svg);
    Optional<Rectangle2D> page = view.or(() -> size);
    c = c.within(page.orElse(unknown));
    if (view.isPresent() && size.isPresent() && !ViewBox.alike(view.get(), size.get())) {
      // The page takes the stated shape, but keeps the viewBox's units, which packs measure in.
      AffineTransform fit = ViewBox.fit(view.get(), size.get(), root.get("preserveAspectRatio"));
      c = c.in(AffineTransform.getScaleInstance(1, fit.getScaleY() / fit.getScaleX()));
      page =
          Optional.of(
              Boxes.around(size.get(), Transforms.product(c.space(), Transforms.inverse(fit))));
    }
    Context whole = c;
    Group group =
        new SvgReader(svg, wanted)
            .element(root, whole)
            .orElseGet(() -> Group.of(whole, null, List.of()));
    return new Artwork(
        page.or(() -> Optional.of(new Drawing(group.flattened()).bounds()))
            .filter(box -> !box.isEmpty())
            .orElse(unknown),
        group);
  }

  private static Optional<Rectangle2D> size(Element root, Svg svg) {
    double width = Units.length(root.get("width"), Double.NaN, 16);
    double height = Units.length(root.get("height"), Double.NaN, 16);
    if (width <= 0 || height <= 0) {
      String side = width <= 0 ? "width" : "height";
      svg.invalid(root, side, root.get(side));
    }
    return width > 0 && height > 0
        ? Optional.of(new Rectangle2D.Double(0, 0, width, height))
        : Optional.empty();
  }

  /** Returns what the children of a marker, pattern, mask or clip path paint. */
  List<Mark> content(Context definition) {
    return once(
        definition.element(),
        () -> Group.of(definition, children(definition)).flattened(),
        List.of());
  }

  /** Goes into an element, unless that is where this very step came from. */
  <T> T once(Element element, Supplier<T> step, T circular) {
    if (!mayEnter(element)) {
      return circular;
    }
    open.add(element);
    T result = svg.budget().nested(element, step);
    open.remove(element);
    return result;
  }

  /** Tells whether an element is not being read already, and warns if it is. */
  boolean mayEnter(Element element) {
    if (open.contains(element)) {
      svg.budget().element(element);
      svg.warn("svg-reference", element, "is used inside itself, and is left out there", null);
    }
    return !open.contains(element);
  }

  /** Returns what an {@code <feImage>} shows in a box: an element of this file, or a picture. */
  Drawing shown(Context c, Rectangle2D box) {
    String address = c.element().get("href");
    if (!address.startsWith("#")) {
      return new Drawing(address.isEmpty() ? List.of() : images.draw(c, source -> box).flattened());
    }
    return new Drawing(
        svg.target(c.element(), address)
            .filter(SvgReader::isDrawn)
            .flatMap(
                target ->
                    element(
                        target,
                        c.definition(
                                Objects.requireNonNullElse(target.parent(), target),
                                Context.Mode.PAINT)
                            .in(AffineTransform.getTranslateInstance(box.getX(), box.getY()))))
            .map(Group::flattened)
            .orElse(List.of()));
  }

  /** Returns the box of an element that is still being read, by reading its outlines apart. */
  static Rectangle2D measured(Context c) {
    return new SvgReader(c.svg(), name -> false).ownBox(c.as(Context.Mode.CLIP, c.style()));
  }

  private List<Group> children(Context parent) {
    List<Group> groups = new ArrayList<>();
    svg.budget().styleWork(parent.element().children().size() / 8, parent.element());
    for (Element child : parent.element().children()) {
      if (isDrawn(child)) {
        element(child, parent).ifPresent(groups::add);
        if (parent.element().is("switch")) {
          break;
        }
      }
    }
    return groups;
  }

  /** Tells whether an element is one to draw, and its conditions hold for an English reader. */
  private static boolean isDrawn(Element element) {
    Element parent = element.parent();
    boolean hasFallback =
        element.is("foreignObject")
            && parent != null
            && parent.is("switch")
            && element.positionFromEnd() > 1;
    return !QUIET.contains(element.tag())
        && !element.tag().contains(":")
        && !hasFallback
        && !element.has("requiredExtensions")
        && (!element.has("systemLanguage")
            || Css.split(element.get("systemLanguage"), ",").stream()
                .anyMatch(language -> language.equals("en") || language.startsWith("en-")));
  }

  private Optional<Group> element(Element element, Context parent) {
    return once(element, () -> styled(parent.inside(element)), Optional.empty());
  }

  private Optional<Group> styled(Context given) {
    Context c = given;
    Style style = c.style();
    boolean undisplayed = c.mode() == Context.Mode.HIDDEN || style.is("display", "none");
    if (undisplayed || style.isInvisible()) {
      if (c.mode() != Context.Mode.CLIP && isWanted(c.element())) {
        c = c.as(Context.Mode.PAINT, style.with("visibility", "visible"));
      } else if (undisplayed && holdsWanted(c.element())) {
        c = c.as(Context.Mode.HIDDEN, style);
      } else if (undisplayed) {
        return Optional.empty();
      }
    }
    Context untransformed = c;
    c = c.transformed(TransformList.of(c, () -> ownBox(untransformed)));
    if (!Transforms.shows(c.space())) {
      return Optional.empty();
    }
    int blendsBefore = blends;
    Group group = drawn(c);
    // A clip or mask that cuts nothing off is dropped, yet it still holds blend modes in.
    boolean isolates =
        blends > blendsBefore
            && (style.is("isolation", "isolate")
                || style.has("clip-path")
                || style.has("mask")
                || c.element().parent() == null);
    // A use's x and y shift its clip, mask and filter too.
    Context effectsIn = c.element().is("use") ? shifted(c) : c;
    List<Effect> effects = new ArrayList<>(group.effects());
    effects.addAll(new Effects(this, effectsIn, group).read(isolates));
    blends += !effects.isEmpty() && effects.get(effects.size() - 1) instanceof Blend ? 1 : 0;
    boolean hidden =
        undisplayed || (style.isInvisible() && group.children().stream().allMatch(Group::hidden));
    return Optional.of(group.with(hidden, effects));
  }

  private Rectangle2D ownBox(Context c) {
    AffineTransform none = new AffineTransform();
    return drawn(c.in(none)).box(none).orElseGet(Rectangle2D.Double::new);
  }

  private boolean isWanted(Element element) {
    return element.names().stream().anyMatch(wanted);
  }

  private boolean holdsWanted(Element element) {
    Boolean known = holdsWanted.get(element);
    if (known == null) {
      known = element.children().stream().anyMatch(each -> isWanted(each) || holdsWanted(each));
      holdsWanted.put(element, known);
    }
    return known;
  }

  private Group drawn(Context c) {
    Element element = c.element();
    if (Geometry.SHAPES.contains(element.tag())) {
      Shape shape = Geometry.of(c);
      return painter.paint(shape, () -> Boxes.around(shape), c);
    }
    return switch (element.tag()) {
      case "g", "a", "switch" -> Group.of(c, children(c));
      case "svg", "symbol" -> element.parent() == null ? page(c) : viewport(c);
      case "use" -> use(c);
      case "image" -> images.draw(c);
      case "text" -> Text.draw(c, painter);
      default -> {
        if (!element.is("flowRoot") || hasText(element)) {
          String fix = element.is("flowRoot") ? "convert it to plain text, or to a path" : null;
          svg.warn("svg-unsupported", element, "is not drawn", fix);
        }
        yield Group.of(c, List.of());
      }
    };
  }

  private static boolean hasText(Element element) {
    return !element.text().isBlank() || element.children().stream().anyMatch(SvgReader::hasText);
  }

  private Group page(Context c) {
    Style style = c.style();
    List<Mark> background =
        style
            .color(style.get("background-color"))
            .or(() -> style.color(style.get("background")))
            .filter(color -> color.getAlpha() > 0)
            .<List<Mark>>map(
                color -> List.of(new Fill(c.space().createTransformedShape(c.viewport()), color)))
            .orElse(List.of());
    Element root = c.element();
    return new Group(root.names(), root::at, false, null, background, children(c), List.of());
  }

  private Group viewport(Context c) {
    double width = c.length("width", c.viewport().getWidth());
    double height = c.length("height", c.viewport().getHeight());
    Context use = c.host();
    if (use != null && use.element().get("href").equals("#" + c.element().get("id"))) {
      width = use.length("width", width);
      height = use.length("height", height);
    }
    Rectangle2D port = new Rectangle2D.Double(c.length("x", 0), c.length("y", 0), width, height);
    return Group.of(c, port.isEmpty() ? List.of() : children(ViewBox.enter(c, port)))
        .with(false, ViewBox.clip(c, port));
  }

  private Group use(Context c) {
    Optional<Group> copy =
        svg.target(c.element(), c.element().get("href"))
            .filter(target -> target.is("symbol") || isDrawn(target))
            .flatMap(target -> element(target, shifted(c).hostedBy(c)));
    // A right arm that is a clone of the left one must not stand for the left one too.
    return Group.of(c, copy.map(Group::unnamed).stream().toList());
  }

  private static Context shifted(Context use) {
    return use.transformed(
        AffineTransform.getTranslateInstance(use.length("x", 0), use.length("y", 0)));
  }
}
