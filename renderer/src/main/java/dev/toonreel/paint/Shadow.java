package dev.toonreel.paint;

import dev.toonreel.scene.Solid;
import dev.toonreel.stage.Setting;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/**
 * A soft oval on the surface below an actor, in stage pixels.
 *
 * @param within the part of the stage that it may darken
 */
record Shadow(Rectangle2D oval, double opacity, Rectangle2D within) {
  private static final double OPACITY = 0.3;

  /** The share of the radius over which the edge fades. */
  private static final double SOFTNESS = 0.45;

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

  /**
   * The ground has depth and takes the whole oval. A platform is seen edge on, and takes its front
   * half.
   */
  private static Rectangle2D catcher(Rectangle2D oval, double level, Setting setting) {
    if (Math.abs(setting.ground().orElse(Double.POSITIVE_INFINITY) - level) < LEVEL) {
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
    Rectangle2D shown = view.createTransformedShape(oval).getBounds2D();
    int[] pixels = surface.pixels();
    int ink = Sketch.INK.getRGB();
    for (int y = area.y; y < area.y + area.height; y++) {
      double v = (y + 0.5 - shown.getCenterY()) * 2 / shown.getHeight();
      for (int x = area.x; x < area.x + area.width; x++) {
        double u = (x + 0.5 - shown.getCenterX()) * 2 / shown.getWidth();
        double depth = (1 - Math.sqrt(u * u + v * v)) / SOFTNESS;
        if (depth > 0) {
          double density = depth >= 1 ? 1 : depth * depth * (3 - 2 * depth);
          int at = y * surface.width() + x;
          pixels[at] = Pixels.mixed(ink, pixels[at], (int) (255 * opacity * density + 0.5));
        }
      }
    }
  }
}
