package dev.toonreel.tools.preview;

import dev.toonreel.library.Place;
import dev.toonreel.library.SolidLook;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.render.Cel;
import dev.toonreel.render.paint.FramePainter;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Setting;
import dev.toonreel.stage.Viewpoint;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Paints one figure on an empty stage, at a size and spot that keep all its poses in the picture.
 */
public final class Booth {
  /** A plain backdrop keeps the eye on the move, and a GIF small. */
  public static final Place PAPER = new Place("paper", new Color(0xfbf3e4), null, SolidLook.NONE);

  private static final Place CLEAR =
      new Place("transparent", new Color(0, true), null, SolidLook.NONE);

  /** Shares of the stage: the usual ground, and what the figure may take up. */
  private static final double GROUND = 0.92;

  private static final double LOWEST = 0.98;
  private static final double FILL = 0.86;

  /** How far a shadow may lie outside the body that casts it, on a body 540 tall. */
  private static final double SHADOW_ROOM = 24;

  private final Size size;
  private final Frame.Shot shot;
  private final Point2D feet;
  private final double height;
  private final OptionalDouble floor;
  private final FramePainter painter;

  private Booth(Size size, Place place, Point2D feet, double height, OptionalDouble floor) {
    this.size = size;
    this.shot =
        new Frame.Shot(place, new Viewpoint(size.stageWidth() / 2, size.stageHeight() / 2, 1));
    this.feet = feet;
    this.height = height;
    this.floor = floor;
    this.painter =
        new FramePainter(
            new Setting(size.stageWidth(), size.stageHeight(), floor, List.of(), transparent()),
            size,
            false);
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
    return shot.place().backing().getAlpha() < 255;
  }

  /** Returns a pose as it stands here, in the picture's pixels. */
  public Posed inPixels(Portrait pose) {
    double scale = size.stageScale();
    return pose.placed(feet.getX() * scale, feet.getY() * scale, height * scale);
  }

  Cel cel(Portrait pose, Expression expression) {
    Frame.Figure figure =
        new Frame.Figure(
            pose.placed(feet.getX(), feet.getY(), height),
            expression,
            null,
            feet,
            height,
            floor,
            List.of());
    Frame frame =
        new Frame(0, shot, null, List.of(), List.of(), List.of(figure), List.of(), List.of(), null);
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
