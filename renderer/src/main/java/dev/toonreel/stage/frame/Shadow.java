package dev.toonreel.stage.frame;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.story.world.Solid;
import dev.toonreel.story.world.World;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/**
 * A soft oval on the surface below an actor or prop, in stage pixels.
 *
 * @param within the part of the stage that it may darken
 */
public record Shadow(Rectangle2D oval, double opacity, Rectangle2D within) {
  private static final double OPACITY = 0.3;

  /** Levels closer than this are one surface. */
  private static final double LEVEL = 0.5;

  /**
   * Returns the shadow of a body with these bounds on the surface at a level.
   *
   * @param height the actor's stated height
   */
  public static Shadow of(
      Rectangle2D body, double feetX, double height, double level, World world) {
    double nearness = 1 / (1 + Math.max(0, level - body.getMaxY()) / 420);
    // An outstretched arm or a tail should sway the shadow, not drag it along.
    double radiusX = (0.4 * body.getWidth() + 0.09 * height) * (0.35 + 0.65 * nearness);
    double radiusY = Math.min(0.19 * radiusX, 0.075 * height);
    double x = (2 * feetX + body.getCenterX()) / 3;
    Rectangle2D oval =
        new Rectangle2D.Double(x - radiusX, level - radiusY, 2 * radiusX, 2 * radiusY);
    return new Shadow(oval, OPACITY * nearness, catcher(oval, level, world));
  }

  /** Returns the shadow of a prop, unless it hangs in the air. */
  public static Optional<Shadow> under(Rectangle2D prop, double depth, World world) {
    double level = prop.getMaxY();
    boolean rests =
        isGround(level + depth, world)
            || world.solids().stream()
                .map(Solid::box)
                .anyMatch(
                    box ->
                        Math.abs(box.getY() - level) < LEVEL
                            && box.contains(prop.getCenterX(), box.getCenterY()));
    // A prop is widest at its foot, where a body's box is widest at the arms.
    double radiusX = 0.76 * prop.getWidth();
    double radiusY = Math.min(0.19 * radiusX, 0.22 * prop.getHeight());
    Rectangle2D oval =
        new Rectangle2D.Double(
            prop.getCenterX() - radiusX, level - radiusY, 2 * radiusX, 2 * radiusY);
    return rests
        ? Optional.of(new Shadow(oval, OPACITY, catcher(oval, level, world)))
        : Optional.empty();
  }

  private static boolean isGround(double level, World world) {
    return Math.abs(world.ground().orElse(Double.POSITIVE_INFINITY) - level) < LEVEL;
  }

  /**
   * The ground has depth and takes the whole oval. A platform is seen edge on, and takes its front
   * half.
   */
  private static Rectangle2D catcher(Rectangle2D oval, double level, World world) {
    if (isGround(level, world)) {
      return oval;
    }
    return world.solids().stream()
        .map(Solid::box)
        .filter(box -> Math.abs(box.getY() - level) < LEVEL && box.intersects(oval))
        .reduce(Rectangle2D::createUnion)
        .map(oval::createIntersection)
        .orElse(oval);
  }

  Shadow rounded() {
    return new Shadow(Boxes.rounded(oval), Transforms.rounded(opacity), Boxes.rounded(within));
  }
}
