package dev.toonreel.story.world;

import dev.toonreel.library.place.Boards;
import dev.toonreel.puppet.motion.Terrain;
import dev.toonreel.source.Size;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/**
 * What the actors stand on and run into.
 *
 * @param ground its level in stage pixels; empty if there is none
 * @param gravity in units a second, each second
 * @param unit in stage pixels
 */
public record World(
    Size size, OptionalDouble ground, List<Solid> solids, double gravity, double unit) {
  /** Where the ground lies unless the scene says otherwise, as a share of the stage's height. */
  public static final double USUAL_GROUND = Boards.USUAL_GROUND;

  public Terrain terrain() {
    return new Terrain(
        size.stageWidth(),
        size.stageHeight(),
        unit,
        ground,
        solids.stream().map(Solid::box).toList());
  }

  /** Returns the nearest surface at or below a point, else the point's own level. */
  public double surfaceBelow(double x, double y) {
    return DoubleStream.concat(ground.stream(), tops(x))
        .filter(level -> level >= y - 1)
        .min()
        .orElse(y);
  }

  private DoubleStream tops(double x) {
    return solids.stream()
        .map(Solid::box)
        .filter(box -> box.getMinX() <= x && x <= box.getMaxX())
        .mapToDouble(Rectangle2D::getMinY);
  }

  /** Returns the level of a thing that is given no {@code y}: the ground, else a solid there. */
  public double restingLevel(double x) {
    return ground.orElseGet(() -> tops(x).max().orElse(USUAL_GROUND * size.stageHeight()));
  }
}
