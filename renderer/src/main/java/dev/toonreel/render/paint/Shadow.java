package dev.toonreel.render.paint;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.stage.Setting;
import dev.toonreel.story.world.Solid;
import dev.toonreel.time.SmoothStep;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/**
 * A soft oval on the surface below an actor or prop, in stage pixels.
 *
 * @param within the part of the stage that it may darken
 */
record Shadow(Rectangle2D oval, double opacity, Rectangle2D within) {
  private static final double OPACITY = 0.3;

  /** The share of the radius over which the edge fades. */
  private static final double SOFTNESS = 0.45;

  private static final int RINGS = 1024;
  private static final long INK = Pixels.spread(Sketch.INK.getRGB());

  /** Out of 256, by the square of the distance from the centre, which spares a root a pixel. */
  private static final int[] DENSITY = densities();

  /** Levels closer than this are one surface. */
  private static final double LEVEL = 0.5;

  /**
   * Returns the shadow of a body with these bounds on the surface at a level.
   *
   * @param height the actor's stated height
   */
  static Shadow of(Rectangle2D body, double feetX, double height, double level, Setting setting) {
    double nearness = 1 / (1 + Math.max(0, level - body.getMaxY()) / 420);
    // An outstretched arm or a tail should sway the shadow, not drag it along.
    double radiusX = (0.4 * body.getWidth() + 0.09 * height) * (0.35 + 0.65 * nearness);
    double radiusY = Math.min(0.19 * radiusX, 0.075 * height);
    double x = (2 * feetX + body.getCenterX()) / 3;
    Rectangle2D oval =
        new Rectangle2D.Double(x - radiusX, level - radiusY, 2 * radiusX, 2 * radiusY);
    return new Shadow(oval, OPACITY * nearness, catcher(oval, level, setting));
  }

  /** Returns the shadow of a prop, unless it hangs in the air. */
  static Optional<Shadow> under(Rectangle2D prop, Setting setting) {
    double level = prop.getMaxY();
    boolean rests =
        isGround(level, setting)
            || setting.solids().stream()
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
        ? Optional.of(new Shadow(oval, OPACITY, catcher(oval, level, setting)))
        : Optional.empty();
  }

  private static boolean isGround(double level, Setting setting) {
    return Math.abs(setting.ground().orElse(Double.POSITIVE_INFINITY) - level) < LEVEL;
  }

  /**
   * The ground has depth and takes the whole oval. A platform is seen edge on, and takes its front
   * half.
   */
  private static Rectangle2D catcher(Rectangle2D oval, double level, Setting setting) {
    if (isGround(level, setting)) {
      return oval;
    }
    return setting.solids().stream()
        .map(Solid::box)
        .filter(box -> Math.abs(box.getY() - level) < LEVEL && box.intersects(oval))
        .reduce(Rectangle2D::createUnion)
        .map(oval::createIntersection)
        .orElse(oval);
  }

  /** Paints through a view that neither turns nor shears. */
  void paint(Surface surface, AffineTransform view) {
    Rectangle area = surface.pixelsOf(within, view);
    Rectangle2D shown = Boxes.around(oval, view);
    float centre = (float) shown.getCenterX() - 0.5f;
    float perPixel = (float) (2 / shown.getWidth());
    Row row = new Row(surface.pixels(), centre, perPixel, (int) (256 * 256 * opacity));
    for (int y = area.y; y < area.y + area.height; y++) {
      float v = (float) ((y + 0.5 - shown.getCenterY()) * 2 / shown.getHeight());
      double reach = Math.sqrt(Math.max(0, 1 - v * v)) / perPixel;
      row.darken(
          y * surface.width(),
          (int) Math.max(area.x, centre - reach),
          (int) Math.min(area.x + area.width, centre + reach + 1),
          v);
    }
    surface.soil(area);
  }

  /** The inner loop, apart so that Java compiles it quickly. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Row(int[] pixels, float centre, float perPixel, int strength) {
    void darken(int start, int from, int to, float v) {
      for (int x = from; x < to; x++) {
        float u = (x - centre) * perPixel;
        int density = DENSITY[Math.min(RINGS, (int) ((u * u + v * v) * RINGS))];
        pixels[start + x] =
            Pixels.toward(pixels[start + x], INK, (strength * density + (1 << 15)) >> 16);
      }
    }
  }

  private static int[] densities() {
    int[] densities = new int[RINGS + 1];
    for (int ring = 0; ring < RINGS; ring++) {
      double depth = (1 - Math.sqrt((ring + 0.5) / RINGS)) / SOFTNESS;
      densities[ring] = (int) Math.round(256 * SmoothStep.at(depth));
    }
    return densities;
  }
}
