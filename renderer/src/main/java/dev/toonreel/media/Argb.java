package dev.toonreel.media;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Packed {@code 0xAARRGGBB} pixels. */
final class Argb {
  private Argb() {}

  /** Returns the image's own array, row after row. */
  static int[] of(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  static int red(int pixel) {
    return pixel >> 16 & 0xff;
  }

  static int green(int pixel) {
    return pixel >> 8 & 0xff;
  }

  static int blue(int pixel) {
    return pixel & 0xff;
  }

  /** Returns the largest difference in red, green or blue. */
  static int gap(int a, int b) {
    return Math.max(
        Math.abs(red(a) - red(b)),
        Math.max(Math.abs(green(a) - green(b)), Math.abs(blue(a) - blue(b))));
  }

  /** Returns a premultiplied pixel's RGB as seen over white. */
  static int overWhite(int pixel) {
    return pixel + (255 - (pixel >>> 24)) * 0x010101;
  }

  /** Returns a premultiplied pixel laid over an opaque colour. */
  static int over(int pixel, int color) {
    int left = 255 - (pixel >>> 24);
    return (pixel | 0xff000000)
        + (share(red(color), left) << 16
            | share(green(color), left) << 8
            | share(blue(color), left));
  }

  private static int share(int component, int of255) {
    return (component * of255 + 127) / 255;
  }

  /** Returns a premultiplied pixel's own RGB; black if it is clear. */
  static int straight(int pixel) {
    int alpha = pixel >>> 24;
    return alpha == 255 ? pixel & 0xffffff : straight(red(pixel), green(pixel), blue(pixel), alpha);
  }

  /** Returns the RGB of premultiplied components, or of the sums of several pixels' components. */
  static int straight(int red, int green, int blue, int alpha) {
    return alpha == 0
        ? 0
        : divide(red, alpha) << 16 | divide(green, alpha) << 8 | divide(blue, alpha);
  }

  private static int divide(int component, int alpha) {
    return Math.min(255, (component * 255 + alpha / 2) / alpha);
  }
}
