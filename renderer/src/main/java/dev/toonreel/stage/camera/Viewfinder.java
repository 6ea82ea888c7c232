package dev.toonreel.stage.camera;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.story.scene.Scene;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The parts of the picture that a shot may use, in shares of it.
 *
 * @param open what no panel covers
 * @param safe the part of that in which faces must be
 * @param clear the part of that which leaves room for subtitles or bubbles too
 */
record Viewfinder(
    Rectangle2D open, Rectangle2D safe, Rectangle2D clear, Optional<Rectangle2D> panel) {
  private static final double SUBTITLES = 0.2;

  /** The height in stage pixels of a line of large words, which stands on the safe area's edge. */
  private static final double WORDS = 160;

  /** The height of the two lines of a translation, under those. */
  private static final double TRANSLATION = 140;

  /** Faces get this share of the height, even if text must then make do. */
  private static final double LEAST = 0.2;

  private static final double BUBBLES = 0.24;

  /** Faces are placed this far inside the safe area, where there is a choice. */
  static final double EDGE = 0.015;

  /** Returns the parts that are free all the way from one time to another. */
  static Viewfinder of(Material material, double from, double to) {
    Scene scene = material.scene();
    Optional<Rectangle2D> panel =
        material.reserves().during(from + Sixths.STEP / 2, to - Sixths.STEP / 2).stream()
            .flatMap(
                each ->
                    each instanceof Reserve.OfPicture picture
                        ? Stream.of(picture.box())
                        : Stream.empty())
            .reduce(Rectangle2D::createUnion);
    Rectangle2D area =
        scene.camera().safeArea().createIntersection(between(0, material.ceiling(), 1, 1));
    Rectangle2D open =
        panel
            .flatMap(
                box ->
                    Stream.of(
                            between(0, 0, box.getMinX(), 1),
                            between(box.getMaxX(), 0, 1, 1),
                            between(0, 0, 1, box.getMinY()),
                            between(0, box.getMaxY(), 1, 1))
                        .filter(strip -> Boxes.overlap(strip, area) > 0.08)
                        .max(Comparator.comparingDouble(strip -> Boxes.overlap(strip, area))))
            .orElse(between(0, 0, 1, 1));
    Rectangle2D safe = Boxes.grown(open.createIntersection(area), -EDGE);
    // In a wide picture a bubble finds room beside the face.
    boolean above =
        scene.speech() == Scene.SpeechStyle.BUBBLES
            && scene.size().width() <= scene.size().height();
    Rectangle2D clear =
        safe.createIntersection(
            between(
                0,
                above ? BUBBLES : 0,
                1,
                Math.min(
                    1 - SUBTITLES,
                    area.getMaxY()
                        - (WORDS
                                + (scene.speech() == Scene.SpeechStyle.WORDS
                                        && material.translates(from, to)
                                    ? TRANSLATION
                                    : 0))
                            / scene.size().stageHeight())));
    return new Viewfinder(
        open,
        safe,
        clear.getHeight() < LEAST
            ? between(
                safe.getX(),
                safe.getY(),
                safe.getMaxX(),
                Math.min(safe.getMaxY(), safe.getY() + LEAST))
            : clear,
        panel);
  }

  private static Rectangle2D between(double left, double top, double right, double bottom) {
    return new Rectangle2D.Double(left, top, right - left, bottom - top);
  }

  /** Returns a part of the picture on the stage, given all that the camera sees. */
  static Rectangle2D onStage(Rectangle2D part, Rectangle2D window) {
    return new Rectangle2D.Double(
        window.getX() + part.getX() * window.getWidth(),
        window.getY() + part.getY() * window.getHeight(),
        part.getWidth() * window.getWidth(),
        part.getHeight() * window.getHeight());
  }
}
