package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.filter.Blend;
import dev.toonreel.source.Names;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the effects on one element: its filter, clip, mask, opacity and blend mode. */
record Effects(SvgReader reader, Context context, Group group) {
  /** Returns them innermost first. */
  List<Effect> read(boolean isolates) {
    Style style = context.style();
    List<Effect> effects = new ArrayList<>();
    if (context.mode() == Context.Mode.CLIP) {
      clip(context).ifPresent(effects::add);
      return effects;
    }
    if (style.has("filter")) {
      effects.addAll(Filters.read(reader, context, box()));
    }
    clip(context).ifPresent(effects::add);
    mask(context).ifPresent(effects::add);
    if (isolates || style.opacity("opacity") < 1) {
      effects.add(new Opacity(style.opacity("opacity")));
    }
    if (style.has("mix-blend-mode") && context.element().parent() != null) {
      Blend.named(style.get("mix-blend-mode")).ifPresent(effects::add);
    }
    return effects;
  }

  private Rectangle2D box() {
    return group.extent(Transforms.inverse(context.space())).orElseGet(Rectangle2D.Double::new);
  }

  /** Returns the clip of this element, or that which a clip path has in turn. */
  private Optional<Mask> clip(Context clipped) {
    if (!clipped.style().has("clip-path")) {
      return Optional.empty();
    }
    String value = clipped.style().get("clip-path");
    if (!Css.Call.of(value).name().equals("url")) {
      context.svg().unsupported(clipped.element(), "is not clipped to " + Names.quoted(value));
      return Optional.empty();
    }
    return context
        .svg()
        .target(clipped.element(), value, "clipPath")
        .filter(reader::mayEnter)
        .map(this::clipPath);
  }

  private Mask clipPath(Element path) {
    Context own = context.definition(path, Context.Mode.CLIP);
    path.children().stream()
        .filter(this::isGroup)
        .forEach(
            group ->
                context
                    .svg()
                    .warn(
                        "svg-value",
                        group,
                        "is a group in a clip path: it counts here, but a browser leaves it out",
                        "ungroup it"));
    Context placed = own.transformed(TransformList.of(own, this::box));
    List<Mark> marks = reader.content(inUnits(placed, "clipPathUnits"));
    List<Mark> clipped =
        reader.once(path, () -> clip(own).map(outer -> outer.on(marks)).orElse(marks), marks);
    return new Mask(new Drawing(clipped), false);
  }

  /** Returns the mask of this element, or that which a mask has in turn. */
  private Optional<Mask> mask(Context masked) {
    return masked.style().has("mask")
        ? context
            .svg()
            .target(masked.element(), masked.style().get("mask"), "mask")
            .filter(reader::mayEnter)
            .map(this::mask)
        : Optional.empty();
  }

  private Mask mask(Element mask) {
    Template template = Template.of(mask, context);
    Context own = template.context();
    Rectangle2D region = template.region("maskUnits", box(), "-10%", "120%");
    List<Mark> marks =
        Mask.clip(own.space().createTransformedShape(region))
            .on(reader.content(inUnits(own, "maskContentUnits")));
    String mode = context.style().get("mask-mode");
    boolean alpha =
        mode.equals("alpha") || (!mode.equals("luminance") && own.style().is("mask-type", "alpha"));
    List<Mark> masked =
        reader.once(mask, () -> mask(own).map(outer -> outer.on(marks)).orElse(marks), marks);
    return new Mask(new Drawing(masked), !alpha);
  }

  private boolean isGroup(Element child) {
    return (child.is("use") ? context.svg().target(child, child.get("href")) : Optional.of(child))
        .filter(shown -> shown.tag().matches("g|switch|symbol"))
        .isPresent();
  }

  private Context inUnits(Context own, String attribute) {
    return own.element().get(attribute).equals("objectBoundingBox")
        ? own.transformed(Transforms.onto(box()))
        : own;
  }
}
