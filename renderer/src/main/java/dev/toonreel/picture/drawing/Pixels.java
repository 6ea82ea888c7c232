package dev.toonreel.picture.drawing;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** Sums on premultiplied ARGB pixels. They hold for RGB pixels too, whose top byte is ignored. */
public final class Pixels {
  private static final long LANES = 0x00ff00ff00ff00ffL;
  private static final long HALVES = 0x0080008000800080L;

  private Pixels() {}

  /** Returns the pixels of an image themselves, which may be changed. */
  public static int[] of(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  public static int premultiplied(Color color) {
    return scaled(color.getRGB() | 0xff000000, color.getAlpha());
  }

  /** Returns a pixel times {@code share / 255}. */
  public static int scaled(int pixel, int share) {
    return divided(spread(pixel) * share);
  }

  public static int over(int top, int bottom) {
    return top + scaled(bottom, 255 - (top >>> 24));
  }

  /** Returns {@code share / 255} of one pixel and the rest of another. */
  public static int mixed(int one, int other, int share) {
    return divided(spread(one) * share + spread(other) * (255 - share));
  }

  /** Takes a pixel {@code share / 256} of the way to a {@linkplain #spread spread} colour. */
  public static int toward(int pixel, long color, int share) {
    long from = spread(pixel);
    long channels = (((from << 8) + (color - from) * share + HALVES) >>> 8) & LANES;
    return (int) (channels | channels >>> 24);
  }

  /** Lays a colour over a run of pixels. */
  public static void cover(int[] pixels, int from, int to, int color) {
    if (color >>> 24 == 255) {
      Arrays.fill(pixels, from, to, color);
    } else {
      for (int i = from; i < to; i++) {
        pixels[i] = over(color, pixels[i]);
      }
    }
  }

  /** Lays a run of pixels over another. */
  public static void lay(int[] tops, int first, int[] pixels, int to, int count) {
    for (int i = 0; i < count; i++) {
      int top = tops[first + i];
      if (top != 0) {
        pixels[to + i] = top >>> 24 == 255 ? top : over(top, pixels[to + i]);
      }
    }
  }

  /** Gives each channel 16 bits, so that one multiplication serves all four. */
  public static long spread(int pixel) {
    long wide = pixel & 0xffffffffL;
    return (wide & 0x00ff00ff) | (wide & 0xff00ff00L) << 24;
  }

  private static int divided(long products) {
    long rounded = products + HALVES;
    long channels = ((rounded + ((rounded >>> 8) & LANES)) >>> 8) & LANES;
    return (int) (channels | channels >>> 24);
  }
}
