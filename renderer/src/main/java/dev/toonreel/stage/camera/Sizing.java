package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Rectangle2D;

/**
 * The zooms that a size of shot means for some subjects.
 *
 * @param gauge the largest {@link Figure#gauge} among them
 */
record Sizing(ShotSize size, Rectangle2D stage, double gauge, double smallestFace) {
  /**
   * A face's share of the picture's short side, in a wide picture and in a tall one, and the least
   * that earns the name.
   */
  private record Scale(double wide, double tall, double least) {}

  private static final Scale CLOSE = new Scale(0.46, 0.54, 0.36);
  private static final Scale MEDIUM = new Scale(0.29, 0.37, 0.21);
  private static final Scale TWO = new Scale(0.27, 0.36, 0);
  private static final Scale FULL = new Scale(0.19, 0.27, 0);
  private static final Scale INSERT = new Scale(0.5, 0.6, 0);

  /** The zoom of a wide shot, at most; further in, it would no longer show where we are. */
  private static final double WIDE_ZOOM = 1.18;

  private static final double TALL_WIDE_ZOOM = 1.45;

  /**
   * A large thing, such as a screen, may fill the picture; a small one keeps some of its
   * surroundings.
   */
  private static final double LARGE_INSERT_ZOOM = 2.2;

  private static final double INSERT_ZOOM = 5;
  private static final double MOST_ZOOM = 14;

  private Scale scale() {
    return switch (size) {
      case WIDE, FULL -> FULL;
      case TWO -> TWO;
      case MEDIUM -> MEDIUM;
      case CLOSE -> CLOSE;
      case INSERT -> INSERT;
    };
  }

  private double zoomFor(double share, double length) {
    return Math.min(MOST_ZOOM, share * Math.min(stage.getWidth(), stage.getHeight()) / length);
  }

  /** Returns the zoom that its size asks for, where the subjects leave room. */
  double usualZoom() {
    boolean tall = stage.getHeight() > stage.getWidth();
    double zoom = zoomFor(tall ? scale().tall() : scale().wide(), gauge);
    return Math.max(
        1,
        switch (size) {
          case WIDE -> tall ? TALL_WIDE_ZOOM : WIDE_ZOOM;
          case INSERT -> Boxes.clamp(zoom, LARGE_INSERT_ZOOM, INSERT_ZOOM);
          default -> zoom;
        });
  }

  /** Tells whether it is named for how large a face is. */
  boolean strict() {
    return scale().least() > 0;
  }

  /** Returns the least zoom that earns it its name. */
  double leastZoom() {
    return Boxes.clamp(zoomFor(scale().least(), smallestFace), 1, MOST_ZOOM - 1);
  }
}
