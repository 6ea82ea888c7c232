package dev.toonreel.tools.diff;

import java.awt.Color;
import java.awt.image.BufferedImage;

/** The old cast as an onion skin: tinted, and shown only where the new cast differs from it. */
final class Ghost {
  private static final double ALONE = 0.6;

  /** Fainter over the new cast, which should stay easy to read. */
  private static final double OVER_THE_NEW = 0.18;

  private Ghost() {}

  /** Returns a layer to draw over the new picture, from two pictures of the same size. */
  static BufferedImage of(BufferedImage older, BufferedImage newer, Color tint) {
    int width = older.getWidth();
    int height = older.getHeight();
    int[] was = older.getRGB(0, 0, width, height, null, 0, width);
    int[] is = newer.getRGB(0, 0, width, height, null, 0, width);
    for (int i = 0; i < was.length; i++) {
      was[i] = was[i] == is[i] ? 0 : tinted(was[i], (is[i] >>> 24) / 255.0, tint);
    }
    BufferedImage layer = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    layer.setRGB(0, 0, width, height, was, 0, width);
    return layer;
  }

  /** Dark lines take the tint and light fills a pale form of it, so the drawing still reads. */
  private static int tinted(int argb, double covered, Color tint) {
    double light =
        0.6 * (0.3 * ((argb >> 16) & 255) + 0.59 * ((argb >> 8) & 255) + 0.11 * (argb & 255)) / 255;
    int alpha = (int) ((argb >>> 24) * (ALONE + (OVER_THE_NEW - ALONE) * covered));
    return (alpha << 24)
        | (paled(tint.getRed(), light) << 16)
        | (paled(tint.getGreen(), light) << 8)
        | paled(tint.getBlue(), light);
  }

  private static int paled(int value, double light) {
    return (int) (value + (255 - value) * light);
  }
}
