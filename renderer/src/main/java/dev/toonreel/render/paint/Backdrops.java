package dev.toonreel.render.paint;

import dev.toonreel.library.Place;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.source.Blocks;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Setting;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Paints a shot's place and solids. The second time that a shot is asked for, its pixels are kept;
 * so a moving camera, which never repeats itself, copies nothing.
 */
final class Backdrops {
  private final Rectangle2D stage;
  private final Platforms platforms;
  private final Recent<Frame.Shot, Boolean> seen = new Recent<>(16);

  /** Two, for both sides of a fade. */
  private final KeptPictures<Frame.Shot> kept = new KeptPictures<>(2);

  Backdrops(Setting setting) {
    stage = new Rectangle2D.Double(0, 0, setting.width(), setting.height());
    platforms = new Platforms(setting);
  }

  /** Puts the backdrop back on some blocks of a picture whose other blocks show it already. */
  void restore(Frame.Shot shot, AffineTransform view, Surface surface, Blocks soiled) {
    int[] pixels = surface.pixels();
    Consumer<int[]> patch =
        backdrop ->
            soiled.forEachRow(
                (from, count) -> System.arraycopy(backdrop, from, pixels, from, count));
    if (isPlain(shot.place())) {
      int color = Pixels.premultiplied(shot.place().backing());
      soiled.forEachRow((from, count) -> Arrays.fill(pixels, from, from + count, color));
    } else if (!kept.lend(shot, patch)) {
      paint(shot, view, surface);
    }
  }

  /** One colour is not worth a picture's memory. */
  private boolean isPlain(Place place) {
    return place.picture() == null && platforms.in(place).marks().isEmpty();
  }

  void paint(Frame.Shot shot, AffineTransform view, Surface surface) {
    int[] pixels = surface.pixels();
    if (kept.lend(shot, backdrop -> System.arraycopy(backdrop, 0, pixels, 0, pixels.length))) {
      return;
    }
    Place place = shot.place();
    surface.clear(place.backing());
    if (place.picture() != null) {
      surface.draw(place.picture(), view, surface.pixelsOf(stage, view));
    }
    surface.draw(platforms.in(place), view);
    if (!isPlain(place) && seen.put(shot, true)) {
      kept.keep(shot, pixels);
    }
  }
}
