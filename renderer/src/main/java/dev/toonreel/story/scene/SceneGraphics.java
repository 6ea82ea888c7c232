package dev.toonreel.story.scene;

import dev.toonreel.library.Library;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.picture.svg.Margins;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Key;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.step.Illustrations;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the keys at the top of a scene say about all that is fixed to the screen.
 *
 * @param paging whether subtitle files split long speeches
 * @param labels whether a speaker with a role gets a lower third
 */
public record SceneGraphics(
    Design design, Brand palette, @Nullable Logo logo, boolean paging, boolean labels) {
  static final List<Key> PALETTE_KEYS =
      List.of(
          Key.text("accent", "Of banners, bars, bullets' marks, the lit word and the studio."),
          Key.text(
              "text",
              "Of letters. It is changed if it would be [hard to read](styles.md#palette)."),
          Key.text("plate", "Of the ground under the letters."));

  static final List<Key> LOGO_KEYS =
      List.of(
          Key.text("image", "A picture file."),
          Key.choice(
              "corner", "top_right top_left bottom_right bottom_left", "Default `top_right`."),
          Key.number("height", "In stage pixels. Default 90."),
          Key.number("opacity", "From 0 to 1. Default 1."));

  /** How titles and subtitles look. */
  public enum Design {
    /** A stitched card on a ribbon, and subtitles under the feet of a wide shot. */
    STORYBOOK,
    /** Plain plates in the palette's colours, with wide margins. */
    BROADCAST
  }

  /** A palette, as it was given. */
  public record Brand(Color accent, Color text, Color plate) {}

  /** Where a logo goes. */
  public enum Corner {
    TOP_RIGHT,
    TOP_LEFT,
    BOTTOM_RIGHT,
    BOTTOM_LEFT
  }

  /** A picture that stays in a corner. */
  public record Logo(Drawing image, Corner corner, double height, double opacity, Location at) {
    /** A long wordmark is made smaller, to keep to this share of the width. */
    private static final double WIDEST = 0.4;

    /** Returns its box in the corner of a room. */
    public Rectangle2D box(Rectangle2D room) {
      double aspect = image.bounds().getWidth() / image.bounds().getHeight();
      double tall = Math.min(Math.min(height, room.getHeight()), WIDEST * room.getWidth() / aspect);
      boolean left = corner == Corner.TOP_LEFT || corner == Corner.BOTTOM_LEFT;
      boolean top = corner == Corner.TOP_LEFT || corner == Corner.TOP_RIGHT;
      return Boxes.inside(
          room,
          left ? room.getMinX() : room.getMaxX(),
          top ? room.getMinY() : room.getMaxY(),
          tall * aspect,
          tall);
    }
  }

  static SceneGraphics read(Fields fields, Library library) {
    Fields palette = fields.inner("palette", PALETTE_KEYS);
    return new SceneGraphics(
        fields.get("design", value -> value.oneOf("design", Design.class)).orElse(Design.STORYBOOK),
        new Brand(color(palette, "accent"), color(palette, "text"), color(palette, "plate")),
        fields.get("logo", value -> logo(value, library)).flatMap(each -> each).orElse(null),
        fields.get("paging", Node::truth).orElse(false),
        fields.get("labels", Node::truth).orElse(false));
  }

  /**
   * Every style has all three colours, so one is missing only from a palette that was left empty,
   * or is at fault.
   */
  private static Color color(Fields palette, String key) {
    return palette.get(key, SceneGraphics::color).orElse(Sketch.INK);
  }

  private static Color color(Node value) {
    if (value.text().isBlank()) {
      throw InputException.of(
          "bad-color",
          value.at(),
          "expected a colour, found nothing",
          "put a colour that starts with # in quotes");
    }
    Color color =
        Colors.parse(value.name().matches("\\p{XDigit}{6}") ? "#" + value.name() : value.name())
            .orElseThrow(
                () -> InputException.unknown("colour", value.name(), Colors.names(), value.at()));
    return new Color(color.getRGB());
  }

  private static Optional<Logo> logo(Node value, Library library) {
    boolean bare = value instanceof Node.Scalar;
    Fields keys =
        new Fields(
            bare ? new Node.Mapping(List.of(), value.at()) : value,
            Key.names(LOGO_KEYS),
            library.inputs().diagnostics());
    Corner corner =
        keys.get("corner", each -> each.oneOf("corner", Corner.class)).orElse(Corner.TOP_RIGHT);
    double height = keys.get("height", each -> each.number(8, 540)).orElse(90.0);
    double opacity = keys.get("opacity", each -> each.number(0, 1)).orElse(1.0);
    return (bare ? Optional.of(value) : keys.require("image", each -> each))
        .filter(name -> !name.isNone() && !name.text().isBlank())
        .map(
            name ->
                new Logo(
                    Margins.cut(Illustrations.read(name, library)),
                    corner,
                    height,
                    opacity,
                    name.at()));
  }

  /** Reads {@code fonts}, {@code font} and {@code title_font}. */
  static Fonts fonts(Fields fields, List<Node> more, Inputs inputs) {
    Fonts fonts = Fonts.shipped();
    for (Node file : more) {
      Fonts sofar = fonts;
      fonts =
          inputs
              .diagnostics()
              .attempt(() -> sofar.with(Inputs.resolve(file.name(), file.at()), file.at(), inputs))
              .orElse(sofar);
    }
    Fonts all = fonts;
    // Titles follow the font, unless they have their own.
    Fonts styled =
        fields
            .get("font", name -> all.using(name.name(), name.at(), inputs, Fonts.Role.values()))
            .orElse(all);
    return fields
        .get("title_font", name -> styled.using(name.name(), name.at(), inputs, Fonts.Role.TITLE))
        .orElse(styled);
  }
}
