package dev.toonreel.library.thing;

import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Markup;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.BodyFiles;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.BuiltIns;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.Optional;

/** Makes actors of things. */
final class ThingBodies {
  /** An actor is larger than life, so that its face reads; these bound its longer side. */
  private static final double SMALLEST = 290;

  private static final double SMALLEST_CREATURE = 180;
  private static final double SMALLEST_TOOL = 440;
  private static final double LARGEST = 600;

  /** The radius of the face and the length of an arm, as packs/things/actor draws them. */
  private static final double FACE = 72;

  private static final double ARM = 122;

  /** How far the face moves forward in the side view, as a share of its radius. */
  private static final double TURNED = 0.16;

  private static final Path KIT = BuiltIns.folder("things").resolve("actor");

  private final String picture;
  private final boolean armed;
  private final Rectangle2D box;
  private final Silhouette silhouette;
  private final Ellipse2D core;
  private final Ellipse2D visage;

  private ThingBodies(String picture, boolean armed) {
    this.picture = picture;
    this.armed = armed;
    Artwork art = ArtFiles.of(picture);
    box = art.drawing().bounds();
    silhouette = new Silhouette(art.drawing());
    core = silhouette.core();
    visage = features(art.root()).orElse(core);
  }

  static Body of(Thing thing) {
    double smallest =
        thing.alive()
            ? SMALLEST_CREATURE
            : thing.angle() == 0 || thing.has("emoji") ? SMALLEST : SMALLEST_TOOL;
    double size = Math.min(LARGEST, Math.max(smallest, thing.size()));
    // Writing and the like would clutter a face.
    String picture = ThingArt.markup(thing, size).replace("id=\"detail\"", "display='none'");
    if (thing.alive()) {
      return BodyFiles.drawn(thing.id(), ArtFiles.of(picture));
    }
    ThingBodies kit = new ThingBodies(picture, !thing.has("armless"));
    if (thing.hasFace()) {
      // With no pivot for the head, it is read as a user's drawing is, and so moves as it speaks.
      return BodyFiles.drawn(thing.id(), ArtFiles.of(kit.rigged("")));
    }
    return BodyFiles.drawn(
        thing.id(),
        KIT.resolve(kit.armed ? "body.json" : "armless.json"),
        (view, wanted) ->
            ArtFiles.of(
                kit.rigged(kit.pivot() + kit.face(view == View.FRONT ? 0 : TURNED)), wanted));
  }

  /** Returns where our own drawing wants its face, which on a snail is not the roomiest part. */
  private static Optional<Ellipse2D> features(Group group) {
    if (group.names().contains("features")) {
      return group
          .box(new AffineTransform())
          .map(
              box -> new Ellipse2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight()));
    }
    return group.children().stream().flatMap(child -> features(child).stream()).findFirst();
  }

  private String rigged(String features) {
    return "<g id='torso'>%s<g id='head'>%s%s%s</g></g>"
        .formatted(pivot(), picture, features, armed ? arm("left", -1) + arm("right", 1) : "");
  }

  private String pivot() {
    return "<circle id='pivot' cx='%s' cy='%s' r='1' fill='none'/>"
        .formatted(box.getCenterX(), box.getMaxY());
  }

  /** A thin thing gets eyes that stand out past its sides, rather than a face too small to read. */
  private String face(double forward) {
    double radius = visage.getWidth() / 2;
    double scale = Math.min(1.6, Math.max(0.66, 0.88 * radius / FACE));
    return part(
        "face.svg",
        new Point2D.Double(visage.getCenterX() + forward * radius, visage.getCenterY()),
        scale);
  }

  /** The shoulders are below the eyes, but high enough for the hands to clear the ground. */
  private String arm(String side, int way) {
    double radius = core.getWidth() / 2;
    double y =
        Math.max(
            core.getCenterY() - 0.3 * radius,
            Math.min(core.getCenterY() + 0.35 * radius, box.getMaxY() - ARM));
    double scale =
        Math.max(0.7, Math.min(Math.max(1, box.getHeight() / 400), (box.getMaxY() - y) / ARM));
    Point2D rim = silhouette.rim(new Point2D.Double(startOfArm(y, way), y), way);
    return part(
        side + "-arm.svg", new Point2D.Double(rim.getX() - way * Sketch.OUTLINE / 2, y), scale);
  }

  private static String part(String file, Point2D at, double scale) {
    return Markup.placed(
        ThingArt.elements(KIT.resolve(file)),
        new AffineTransform(scale, 0, 0, scale, at.getX(), at.getY()));
  }

  /** A drawing that places its own face may be hollow, as an O is: its arms go on its far sides. */
  private double startOfArm(double y, int way) {
    double x = box.getCenterX() + way * box.getWidth() / 2;
    while (!visage.equals(core) && way * (x - core.getCenterX()) > 0) {
      if (silhouette.contains(new Point2D.Double(x, y))) {
        return x;
      }
      x -= way * Sketch.OUTLINE;
    }
    return core.getCenterX();
  }
}
