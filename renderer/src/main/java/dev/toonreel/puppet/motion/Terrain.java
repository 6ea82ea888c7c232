package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.physics.Box;
import dev.toonreel.puppet.physics.Level;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The stage and what can be stood on, in stage pixels with y down.
 *
 * @param unit stage pixels to one unit of speed or gravity
 * @param ground its y; it reaches off stage on both sides
 */
public record Terrain(
    double width, double height, double unit, OptionalDouble ground, List<Rectangle2D> solids) {
  public Terrain {
    solids = List.copyOf(solids);
  }

  /**
   * Turns a stage y into the controller's, or back. The controller works in stage pixels too, so
   * that an actor arrives on the very number that was asked for.
   */
  static double flip(double y) {
    return 0 - y;
  }

  static OptionalDouble flip(OptionalDouble y) {
    return y.isPresent() ? OptionalDouble.of(flip(y.getAsDouble())) : y;
  }

  Level level() {
    return Level.of(
        flip(ground),
        solids.stream()
            .map(s -> new Box(s.getMinX(), flip(s.getMaxY()), s.getMaxX(), flip(s.getMinY())))
            .toList());
  }
}
