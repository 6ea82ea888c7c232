package dev.toonreel.media;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Counts the colours of pictures, in bounded memory. */
final class Histogram {
  /** A colour, and how many pixels have it. */
  record Entry(int color, long pixels) {}

  /** Past this many colours, as in a photograph, new ones are counted at 5 bits a channel. */
  private static final int EXACT_COLORS = 1 << 16;

  private static final int SLOT_BITS = 17;

  private final int[] colors = new int[1 << SLOT_BITS];
  private final long[] counts = new long[1 << SLOT_BITS];
  private final BitSet fills = new BitSet();
  private int size;

  void add(int[] pixels, boolean transparent) {
    for (int start = 0, end = 0; start < pixels.length; start = end) {
      while (end < pixels.length && pixels[end] == pixels[start]) {
        end++;
      }
      int color = Palette.colorOf(pixels[start], transparent);
      if (color != Palette.NO_COLOR) {
        count(color, end - start);
        if (end - start > 2) {
          fills.set(cell(color));
        }
      }
    }
  }

  private void count(int color, int pixels) {
    int slot = slotOf(color);
    if (counts[slot] == 0 && size >= EXACT_COLORS) {
      color = (color & 0xf8f8f8) | 0x040404;
      slot = slotOf(color);
    }
    if (counts[slot] == 0) {
      colors[slot] = color;
      size++;
    }
    counts[slot] += pixels;
  }

  private int slotOf(int color) {
    int slot = (color * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
    while (counts[slot] != 0 && colors[slot] != color) {
      slot = (slot + 1) % colors.length;
    }
    return slot;
  }

  /** Returns whether a colour much like this one filled an area, rather than just edging one. */
  boolean sawFill(int color) {
    return fills.get(cell(color));
  }

  /**
   * Returns whether the next shade is about as common as this colour. Around a flat fill such
   * shades occur only on edges.
   */
  boolean inGradient(int color) {
    long own = counts[slotOf(color)];
    for (int step = 0; step < 27; step++) {
      int shade = color + ((step / 9 - 1) << 16) + ((step / 3 % 3 - 1) << 8) + step % 3 - 1;
      if (Argb.gap(color, shade) == 1 && 4 * counts[slotOf(shade)] >= own) {
        return true;
      }
    }
    return false;
  }

  private static int cell(int color) {
    return (Argb.red(color) >> 2) << 12 | (Argb.green(color) >> 2) << 6 | Argb.blue(color) >> 2;
  }

  List<Entry> entries() {
    return IntStream.range(0, colors.length)
        .filter(slot -> counts[slot] > 0)
        .mapToObj(slot -> new Entry(colors[slot], counts[slot]))
        .toList();
  }
}
