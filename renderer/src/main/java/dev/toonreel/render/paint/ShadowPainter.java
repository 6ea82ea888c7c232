package dev.toonreel.render.paint;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.stage.frame.Shadow;
import dev.toonreel.time.SmoothStep;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/** Paints the soft ovals of shadows straight onto pixels. */
final class ShadowPainter {
  /** The share of the radius over which the edge fades. */
  private static final double SOFTNESS = 0.45;

  private static final int RINGS = 1024;
  private static final long INK = Pixels.spread(Sketch.INK.getRGB());

  /** Out of 256, by the square of the distance from the centre, which spares a root a pixel. */
  private static final int[] DENSITY = densities();

  private ShadowPainter() {}

  /** Paints through a view that neither turns nor shears. */
  static void paint(Shadow shadow, Surface surface, AffineTransform view, Rectangle clip) {
    Rectangle area = surface.pixelsOf(shadow.within(), view).intersection(clip);
    Rectangle2D shown = Boxes.around(shadow.oval(), view);
    float centre = (float) shown.getCenterX() - 0.5f;
    float perPixel = (float) (2 / shown.getWidth());
    Row row = new Row(surface.pixels(), centre, perPixel, (int) (256 * 256 * shadow.opacity()));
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
