package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.stage.acting.Posture;
import java.awt.geom.Point2D;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What a target turns out to be at one instant.
 *
 * @param x where it stands, and {@code depth} how far back
 * @param point the part of it that is looked at or touched
 * @param top the level of its upper face, if something can sit or stand on it
 */
record Landmark(
    String name,
    double x,
    double depth,
    double width,
    Point2D point,
    OptionalDouble top,
    @Nullable Spot spot,
    @Nullable LiveActor actor) {
  /** Tells whether it is the bare ground, and no prop, spot or actor of that name. */
  boolean isGround() {
    return name.equals(Posture.GROUND) && width == 0 && spot == null && actor == null;
  }

  boolean is(Spot.Kind kind) {
    return spot != null && spot.kind() == kind;
  }

  /** Returns the x over it that is nearest to another, but some way in from its edge. */
  double over(double from, double margin) {
    double half = Math.max(0, width / 2 - margin);
    return Boxes.clamp(from, x - half, x + half);
  }
}
