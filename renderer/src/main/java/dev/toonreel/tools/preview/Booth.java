package dev.toonreel.tools.preview;

import dev.toonreel.library.Place;
import dev.toonreel.library.SolidLook;
import dev.toonreel.picture.raster.Detail;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.render.Cel;
import dev.toonreel.render.paint.FramePainter;
import dev.toonreel.source.Size;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Shadow;
import dev.toonreel.stage.frame.Shot;
import dev.toonreel.stage.frame.Viewpoint;
import dev.toonreel.stage.scenery.Backdrop;
import dev.toonreel.story.world.World;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Paints one figure on an empty stage, at a size and spot that keep all its poses in the picture.
 */
public final class Booth {
  /** A plain backdrop keeps the eye on the move, and a GIF small. */
  public static final Place PAPER = new Place("paper", new Color(0xfbf3e4), SolidLook.NONE);

  private static final Place CLEAR = new Place("transparent", new Color(0, true), SolidLook.NONE);

  /** Shares of the stage: the usual ground, and what the figure may take up. */
  private static final double GROUND = 0.92;

  private static final double LOWEST = 0.98;
  private static final double FILL = 0.86;

  /** How far a shadow may lie outside the body that casts it, on a body 540 tall. */
  private static final double SHADOW_ROOM = 24;

  private final Size size;
  private final Shot backdrop;
  private final Point2D feet;
  private final double height;
  private final OptionalDouble floor;
  private final FramePainter painter;

  private Booth(Size size, Place place, Point2D feet, double height, OptionalDouble floor) {
    this.size = size;
    Viewpoint whole = new Viewpoint(size.stageWidth() / 2, size.stageHeight() / 2, 1);
    this.backdrop = new Shot(place.backing(), Backdrop.layers(place, whole, size, 0, door -> 0));
    this.feet = feet;
    this.height = height;
    this.floor = floor;
    this.painter = new FramePainter(size, size, Detail.FINE);
  }

  /** Makes a booth with a shadow, in which a {@link Flipbook#reach} is as large as will fit. */
  public static Booth framing(Rectangle2D reach, Size size, Place place) {
    double scale =
        FILL
            * Math.min(
                size.stageWidth() / (reach.getWidth() + 2 * SHADOW_ROOM),
                size.stageHeight() / Math.max(1, reach.getHeight()));
    double ground =
        Math.min(
            GROUND * size.stageHeight(), LOWEST * size.stageHeight() - scale * reach.getMaxY());
    Point2D feet = new Point2D.Double(size.stageWidth() / 2 - scale * reach.getCenterX(), ground);
    return new Booth(size, place, feet, scale * Body.STANDARD_HEIGHT, OptionalDouble.of(ground));
  }

  /** Makes a transparent booth without a shadow; the feet and the height are in its own pixels. */
  public static Booth cutOut(Size size, Point2D feet, double height) {
    double scale = size.stageScale();
    return new Booth(
        size,
        CLEAR,
        new Point2D.Double(feet.getX() / scale, feet.getY() / scale),
        height / scale,
        OptionalDouble.empty());
  }

  public Size size() {
    return size;
  }

  boolean transparent() {
    return backdrop.backing().getAlpha() < 255;
  }

  /** Returns a pose as it stands here, in the picture's pixels. */
  public Posed inPixels(Portrait pose) {
    double scale = size.stageScale();
    return pose.placed(feet.getX() * scale, feet.getY() * scale, height * scale);
  }

  Cel cel(Portrait pose, Expression expression) {
    Posed posed = pose.placed(feet.getX(), feet.getY(), height);
    World world = new World(size, floor, List.of(), 0, 1);
    List<Shadow> shadows =
        floor.stream()
            .mapToObj(level -> Shadow.of(posed.bounds(), feet.getX(), height, level, world))
            .toList();
    List<Layer> layers = new ArrayList<>(backdrop.layers());
    layers.add(
        new Layer(Layer.Kind.ACTOR, 0, new AffineTransform(), shadows, posed.pieces(expression)));
    Frame frame = new Frame(new Shot(backdrop.backing(), layers));
    return target -> painter.paint(frame, target);
  }

  /** Paints a pose on a new image. */
  public BufferedImage picture(Portrait pose, Expression expression) {
    BufferedImage image =
        new BufferedImage(
            size.width(),
            size.height(),
            transparent() ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_INT_RGB);
    cel(pose, expression).paint(image);
    return image;
  }
}
