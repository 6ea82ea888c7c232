package dev.toonreel.picture.bitmap;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Pixels;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Builds up the frames of a filmstrip in turn, each on what the one before has left. */
final class Projector {
  private final Filmstrip strip;
  private final int every;
  private final BufferedImage screen;
  private int @Nullable [] saved;
  private int shown = -1;

  /** Starts before the first frame; it shows one in so many pixels, each way. */
  Projector(Filmstrip strip, int every) {
    this.strip = strip;
    this.every = every;
    screen =
        Bitmap.blank((strip.width() + every - 1) / every, (strip.height() + every - 1) / every);
  }

  /** Returns the index of the frame on the screen. */
  int shown() {
    return shown;
  }

  /** Returns the screen with the next frame on it. */
  BufferedImage next() throws IOException {
    Patch patch = strip.patches().get(shown + 1);
    BufferedImage image = Decoding.pixels(patch, every);
    Graphics2D g = screen.createGraphics();
    int[] pixels = Pixels.of(screen);
    if (saved != null) {
      System.arraycopy(saved, 0, pixels, 0, pixels.length);
    } else if (shown >= 0 && strip.patches().get(shown).disposal() == Patch.Disposal.CLEAR) {
      Rectangle box = strip.patches().get(shown).box();
      g.setComposite(AlphaComposite.Clear);
      g.fillRect(
          box.x / every,
          box.y / every,
          (box.width + every - 1) / every,
          (box.height + every - 1) / every);
    }
    saved = patch.disposal() == Patch.Disposal.RESTORE ? pixels.clone() : null;
    g.setComposite(patch.blends() ? AlphaComposite.SrcOver : AlphaComposite.Src);
    g.drawImage(image, patch.box().x / every, patch.box().y / every, null);
    g.dispose();
    shown++;
    return screen;
  }
}
