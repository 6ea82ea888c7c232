package dev.toonreel.media;

import java.util.Arrays;

/**
 * Maps pixels to a palette. Only gradients that would show bands are dithered, in a fixed pattern
 * that does not shimmer. For one thread.
 */
final class Indexer {
  /** Neighbours this close, in the worst channel, are part of a gradient and not of an edge. */
  private static final int SMOOTH = 3;

  /** A step between palette colours that is smaller than this does not show as a band. */
  private static final int BAND = 5;

  /** A colour further away than this shows as specks when it is mixed in. */
  private static final int SPECK = 24;

  /** A fill that is further than this from the palette has visibly the wrong colour. */
  private static final int WRONG = 6;

  private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  private static final int CACHE_BITS = 16;
  private static final int STRANGER = 1 << 24;

  private final Palette palette;
  private final Histogram samples;
  private final int[] cachedColors = new int[1 << CACHE_BITS];

  /** From the low byte: nearest index, index to mix in, its share of 16, and {@link #STRANGER}. */
  private final int[] cachedMatches = new int[1 << CACHE_BITS];

  Indexer(Palette palette, Histogram samples) {
    this.palette = palette;
    this.samples = samples;
    Arrays.fill(cachedColors, Palette.NO_COLOR);
  }

  /** Fills in the indexes; returns how many pixels lie in fills that the samples missed. */
  int map(int[] pixels, Pictures pictures, byte[] indexes) {
    int width = pictures.size().width();
    int strangers = 0;
    for (int row = 0, y = 0; row < pixels.length; row += width, y++) {
      int left = pixels[row];
      int match = match(Palette.colorOf(left, pictures.transparent()));
      for (int x = 0; x < width; x++) {
        int pixel = pixels[row + x];
        if (pixel != left) {
          match = match(Palette.colorOf(pixel, pictures.transparent()));
        }
        int index = match;
        if (match >> 16 != 0) {
          int above = y == 0 ? pixel : pixels[row + x - width];
          if (Argb.gap(pixel, left) <= SMOOTH && Argb.gap(pixel, above) <= SMOOTH) {
            strangers += match / STRANGER;
            index = BAYER[y % 4 * 4 + x % 4] < (match >> 16 & 0xff) ? match >> 8 : match;
          }
        }
        indexes[row + x] = (byte) index;
        left = pixel;
      }
    }
    return strangers;
  }

  private int match(int color) {
    if (color == Palette.NO_COLOR) {
      return Palette.CLEAR;
    }
    int slot = (color * 0x9e3779b1) >>> (Integer.SIZE - CACHE_BITS);
    if (cachedColors[slot] != color) {
      cachedColors[slot] = color;
      cachedMatches[slot] = search(color);
    }
    return cachedMatches[slot];
  }

  private int search(int color) {
    int index = palette.nearest(Argb.red(color), Argb.green(color), Argb.blue(color));
    int near = palette.color(index);
    if (near == color) {
      return index;
    }
    int stranger = Argb.gap(color, near) > WRONG && !samples.sawFill(color) ? STRANGER : 0;
    if (!samples.inGradient(color)) {
      return stranger | index;
    }
    int r = Argb.red(color) - Argb.red(near);
    int g = Argb.green(color) - Argb.green(near);
    int b = Argb.blue(color) - Argb.blue(near);
    // The colour to mix in lies beyond this one, seen from the nearest.
    int other =
        palette.nearest(
            Argb.red(color) + 2 * r, Argb.green(color) + 2 * g, Argb.blue(color) + 2 * b);
    int far = palette.color(other);
    if (Argb.gap(near, far) < BAND || Argb.gap(near, far) > SPECK) {
      return stranger | index;
    }
    int stepR = Argb.red(far) - Argb.red(near);
    int stepG = Argb.green(far) - Argb.green(near);
    int stepB = Argb.blue(far) - Argb.blue(near);
    int along = r * stepR + g * stepG + b * stepB;
    int share = BAYER.length * along / (stepR * stepR + stepG * stepG + stepB * stepB);
    return stranger | Math.max(0, share) << 16 | other << 8 | index;
  }
}
