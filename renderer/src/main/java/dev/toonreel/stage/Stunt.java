package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.source.Size;
import dev.toonreel.story.step.Antic;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One playing of a prop's antic. All of it follows from the time, and from where the prop rests.
 *
 * @param leaves whether it ends with the prop gone
 * @param from where the prop's foot was, if it was in sight and has been moved
 */
record Stunt(Antic antic, boolean leaves, double start, @Nullable Point2D from, Size stage) {
  private static final double SECONDS = 1.2;
  private static final double SPARKLE = 56;
  private static final int SPARKLES = 6;

  /** Anything wider, such as a car, slides rather than rolls. */
  private static final double WIDEST_WHEEL = 260;

  private double share(double time) {
    return Math.min(1, (time - start) / SECONDS);
  }

  /** Tells whether a prop that is hidden is still on its way out. */
  boolean lingers(double time) {
    return leaves && share(time) < 1;
  }

  /** Returns a picture that would be at rest as it is at a time. */
  Placed move(Placed rest, double time) {
    double u = share(time);
    if (antic.kind().swarms() || (u >= 1 && antic.kind() != Antic.Kind.TIP)) {
      return rest;
    }
    Rectangle2D box = box(rest);
    AffineTransform motion = AffineTransform.getTranslateInstance(box.getCenterX(), box.getMaxY());
    play(motion, box, u);
    motion.translate(-box.getCenterX(), -box.getMaxY());
    return new Placed(rest.drawing(), Transforms.product(motion, rest.transform()));
  }

  /** Adds the motion, about the prop's foot. */
  private void play(AffineTransform motion, Rectangle2D box, double u) {
    double there = leaves ? 1 - u : u;
    double left = (1 - there) * (1 - there);
    double swell = Math.sin(Math.PI * u);
    double middle = -box.getHeight() / 2;
    double side =
        box.getCenterX() < stage.stageWidth() / 2
            ? -box.getMaxX()
            : stage.stageWidth() - box.getX();
    double across = from == null ? side : from.getX() - box.getCenterX();
    double up = from == null ? -box.getMaxY() : from.getY() - box.getMaxY();
    switch (antic.kind()) {
      case FALL ->
          motion.translate(
              from == null ? 0 : across * left,
              leaves ? u * u * (stage.stageHeight() - box.getY()) : up * dropped(u));
      case FLOAT -> motion.translate(30 * swell * Math.sin(3 * Math.PI * u), -box.getMaxY() * left);
      case ROLL -> {
        motion.translate(across * left, from == null ? 0 : up * dropped(u));
        boolean round =
            box.getWidth() < WIDEST_WHEEL && Math.abs(box.getWidth() / box.getHeight() - 1) < 0.25;
        motion.rotate(round ? across * left / -middle : 0, 0, middle);
      }
      case FLY -> {
        motion.translate(
            across * left, 0.6 * up * left - 50 * swell * Math.abs(Math.sin(3 * Math.PI * u)));
        motion.rotate(0.25 * swell * Math.sin(6 * Math.PI * u), 0, middle);
      }
      case GROW -> scale(motion, 1 - left, 1 - left);
      case PUFF ->
          scale(
              motion,
              SmoothStep.at(3 * there - (leaves ? 2 : 0)),
              SmoothStep.at(3 * there - (leaves ? 2 : 0)));
      case SPIN -> scale(motion, Math.cos(4 * Math.PI * SmoothStep.at(u)), 1);
      case SHAKE ->
          motion.rotate(swell * Math.min(0.2, 22 / box.getHeight()) * Math.sin(14 * Math.PI * u));
      case BOUNCE -> motion.translate(0, -130 * (1 - u) * Math.abs(Math.sin(3 * Math.PI * u)));
      case GLOW -> scale(motion, 1 + 0.15 * swell, 1 + 0.15 * swell);
      case TIP -> {
        double turn = Math.PI / 2 * (1 - dropped(u));
        motion.rotate(side < 0 ? -turn : turn, Math.signum(side) * box.getWidth() / 2, 0);
      }
      case RAIN, PLUME -> {}
    }
  }

  /** Returns the height of something dropped from 1, which bounces once. */
  private static double dropped(double u) {
    return u < 0.5 ? 1 - 4 * u * u : u < 0.75 ? 0.06 * Math.sin(4 * Math.PI * (u - 0.5)) : 0;
  }

  /** Nothing is scaled to nought, which could not be undone. */
  private static void scale(AffineTransform motion, double x, double y) {
    motion.scale(Math.copySign(Math.max(0.02, Math.abs(x)), x), Math.max(0.02, y));
  }

  /** Returns the sparkles round a picture at rest, or the swarm of its likenesses. */
  List<Placed> around(Placed rest, double time) {
    double u = share(time);
    if (antic.kind().swarms()) {
      return new Swarm(rest.drawing(), box(rest), stage).at(antic.kind(), time - start);
    } else if (u >= 1 || (antic.kind() != Antic.Kind.GLOW && antic.kind() != Antic.Kind.PUFF)) {
      return List.of();
    }
    Rectangle2D box = box(rest);
    double radius = Math.max(box.getWidth(), box.getHeight()) / 2 * (0.6 + 0.6 * u) + 40 * u;
    return IntStream.range(0, SPARKLES)
        .mapToDouble(i -> 2 * Math.PI * i / SPARKLES + 0.6 * u)
        .mapToObj(
            angle ->
                Swarm.sprite(
                    antic.sparkle(),
                    box.getCenterX() + radius * Math.cos(angle),
                    box.getCenterY() + radius * Math.sin(angle),
                    SPARKLE * Math.sin(Math.PI * u),
                    0))
        .toList();
  }

  static Rectangle2D box(Placed picture) {
    return Boxes.around(picture.drawing().solidBounds(), picture.transform());
  }
}
