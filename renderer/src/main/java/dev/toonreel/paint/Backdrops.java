package dev.toonreel.paint;

import dev.toonreel.library.Place;
import dev.toonreel.source.Blocks;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Setting;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/**
 * Paints a shot's place and solids. The second time that a shot is asked for, its pixels are kept;
 * so a moving camera, which never repeats itself, copies nothing.
 */
final class Backdrops {
  private final Rectangle2D stage;
  private final Platforms platforms;
  private final Recent<Frame.Shot, Boolean> seen = new Recent<>(16);

  /** Two, for both sides of a fade. */
  private final Recent<Frame.Shot, int[]> kept = new Recent<>(2);

  Backdrops(Setting setting) {
    stage = new Rectangle2D.Double(0, 0, setting.width(), setting.height());
    platforms = new Platforms(setting);
  }

  /** Puts the backdrop back on some blocks of a picture whose other blocks show it already. */
  void restore(Frame.Shot shot, AffineTransform view, Surface surface, Blocks soiled) {
    int[] pixels = kept.get(shot);
    if (pixels == null) {
      paint(shot, view, surface);
      return;
    }
    int width = surface.width();
    soiled.forEach(
        (left, top, right, bottom) -> {
          for (int y = top; y < bottom; y++) {
            System.arraycopy(
                pixels, y * width + left, surface.pixels(), y * width + left, right - left);
          }
        });
  }

  void paint(Frame.Shot shot, AffineTransform view, Surface surface) {
    int[] pixels = kept.get(shot);
    if (pixels != null) {
      System.arraycopy(pixels, 0, surface.pixels(), 0, pixels.length);
      return;
    }
    Place place = shot.place();
    surface.clear(place.backing());
    if (place.picture() != null) {
      surface.draw(place.picture(), view, surface.pixelsOf(stage, view));
    }
    surface.draw(platforms.in(place), view);
    if (seen.put(shot, true)) {
      kept.put(shot, surface.pixels().clone());
    }
  }
}
