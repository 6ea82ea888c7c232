package dev.toonreel.library.thing;

import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.emoji.EmojiSet;
import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Markup;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Draws things in the cast's style. */
final class ThingArt {
  /** The width of the ink around an emoji, in stage pixels. */
  private static final double OUTLINE = 4;

  /** How much of its square an emoji fills. */
  private static final double FILLED = 28;

  /** Where a tool that points to the top right is held, in the emoji's square. */
  private static final Point2D HANDLE = new Point2D.Double(8, 24);

  private static final double MIDDLE = EmojiSet.SIDE / 2;

  private static final Pattern INK_WIDTH = Pattern.compile("stroke-width=\"(4\\.5|5)\"");

  private static final Map<String, Double> DRAWN_SIZES = new ConcurrentHashMap<>();

  private ThingArt() {}

  static double drawnSize(Thing thing) {
    return DRAWN_SIZES.computeIfAbsent(
        thing.id(),
        id -> {
          Rectangle2D box = ArtFiles.of(own(thing)).drawing().bounds();
          return Math.max(box.getWidth(), box.getHeight());
        });
  }

  static Artwork prop(Thing thing) {
    if (!thing.has("emoji")) {
      return gripped(ArtFiles.of(own(thing)));
    }
    AffineTransform placing =
        AffineTransform.getScaleInstance(thing.size() / FILLED, thing.size() / FILLED);
    // A tool is drawn on the diagonal, and rests lying down.
    placing.rotate(thing.has("points") ? Math.PI / 4 : 0);
    AffineTransform whole = Transforms.product(placing, facing(thing));
    Artwork art = ArtFiles.of(emoji(thing, whole, OUTLINE * FILLED / thing.size()));
    return thing
        .point("grip")
        .map(grip -> whole.transform(grip, null))
        .or(() -> thing.trait("points").map(way -> placing.transform(HANDLE, null)))
        .map(art::withPivot)
        .orElseGet(() -> gripped(art));
  }

  /** Returns SVG elements that show a thing with a tool on its end, so many stage pixels large. */
  static String markup(Thing thing, double size) {
    double upright = -Math.signum(thing.angle()) * Math.PI / 2;
    if (thing.has("emoji")) {
      AffineTransform placing = AffineTransform.getScaleInstance(size / FILLED, size / FILLED);
      placing.rotate(thing.has("points") ? Math.PI / 4 + upright : 0);
      placing.concatenate(facing(thing));
      return emoji(thing, placing, Sketch.OUTLINE * FILLED / size);
    }
    double scale = size / thing.size();
    AffineTransform placing = AffineTransform.getScaleInstance(scale, scale);
    placing.rotate(upright);
    // Its lines keep the cast's weight, however large it gets.
    String thinned =
        INK_WIDTH.matcher(own(thing)).replaceAll("stroke-width='" + Sketch.OUTLINE / scale + "'");
    return Markup.placed(thinned.replaceAll("<circle id=\"pivot\"[^>]*>", ""), placing);
  }

  /** Returns the content of a built-in SVG file, in a group with the root's attributes. */
  static String elements(Path file) {
    return new Inputs()
        .text(file, Location.CALL)
        .text()
        .replace("<svg ", "<g ")
        .replace("</svg>", "</g>");
  }

  private static String own(Thing thing) {
    return elements(
        BuiltIns.folder(thing.trait("folder").orElse("things")).resolve(thing.id() + ".svg"));
  }

  private static String emoji(Thing thing, AffineTransform placing, double outline) {
    return Markup.placed(EmojiSet.markup(thing.trait("emoji").orElseThrow(), outline), placing);
  }

  /** Mirrors an emoji to face right, and a tool to point to the top right. */
  private static AffineTransform facing(Thing thing) {
    return switch (thing.trait("points").orElse(thing.has("flip") ? "nw" : "ne")) {
      case "nw" -> mirror();
      case "sw" -> AffineTransform.getQuadrantRotateInstance(2, MIDDLE, MIDDLE);
      case "se" -> AffineTransform.getQuadrantRotateInstance(-1, MIDDLE, MIDDLE);
      default -> new AffineTransform();
    };
  }

  private static AffineTransform mirror() {
    return new AffineTransform(-1, 0, 0, 1, EmojiSet.SIDE, 0);
  }

  /** A hand covers what it holds, so it takes a thing low down at its near edge. */
  private static Artwork gripped(Artwork art) {
    if (art.pivot().isPresent()) {
      return art;
    }
    Rectangle2D box = art.drawing().bounds();
    Point2D corner = new Point2D.Double(box.getX(), box.getY() + 0.72 * box.getHeight());
    return art.withPivot(
        new Silhouette(art.drawing())
            .edge().stream().min(Comparator.comparingDouble(corner::distanceSq)).orElse(corner));
  }
}
