package dev.toonreel.media;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Up to 255 colours for a GIF; the last index is kept for clear pixels. Immutable. */
final class Palette {
  static final int CLEAR = 255;

  /** Stands for a clear pixel where a colour is expected. */
  static final int NO_COLOR = -1;

  /** Leaves over a hundred entries for smoothed edges and gradients. */
  private static final int EXACT_FILLS = 144;

  /** The share of all pixels from which a colour counts as a fill. */
  private static final double LEAST_FILL = 1e-4;

  private final int[] colors = new int[CLEAR + 1];
  private final int size;

  /**
   * Each colour's green, then its index, then a 1, so that no entry equals a green alone; sorted.
   */
  private final int[] byGreen;

  /** Keeps the widest flat fills exact, and shares the other entries among all else. */
  Palette(Histogram histogram) {
    List<Histogram.Entry> entries = histogram.entries();
    long pixels = entries.stream().mapToLong(Histogram.Entry::pixels).sum();
    List<Integer> fills =
        entries.stream()
            .filter(
                entry ->
                    entry.pixels() >= pixels * LEAST_FILL && !histogram.inGradient(entry.color()))
            .sorted(Comparator.comparingLong(Histogram.Entry::pixels).reversed())
            .limit(EXACT_FILLS)
            .map(Histogram.Entry::color)
            .toList();
    Set<Integer> exact = Set.copyOf(fills);
    List<Histogram.Entry> rest =
        entries.stream().filter(entry -> !exact.contains(entry.color())).toList();
    List<Integer> chosen = new ArrayList<>(fills);
    chosen.addAll(reduce(rest, CLEAR - fills.size()));
    size = chosen.size();
    for (int index = 0; index < size; index++) {
      colors[index] = chosen.get(index);
    }
    colors[CLEAR] = NO_COLOR;
    byGreen =
        IntStream.range(0, size)
            .map(index -> Argb.green(colors[index]) << 9 | index << 1 | 1)
            .sorted()
            .toArray();
  }

  /** Splits, again and again, the box of colours that errs most. */
  private static List<Integer> reduce(List<Histogram.Entry> entries, int count) {
    if (entries.size() <= count) {
      return entries.stream().map(Histogram.Entry::color).toList();
    }
    List<ColorBox> boxes = new ArrayList<>(List.of(new ColorBox(entries)));
    while (boxes.size() < count) {
      ColorBox worst = Collections.max(boxes, Comparator.comparingDouble(ColorBox::error));
      boxes.remove(worst);
      boxes.addAll(worst.split());
    }
    return boxes.stream().map(ColorBox::color).toList();
  }

  /** Returns a pixel's RGB, or {@link #NO_COLOR} if it is less than half opaque. */
  static int colorOf(int pixel, boolean transparent) {
    if (!transparent) {
      return pixel & 0xffffff;
    }
    return pixel >>> 24 < 128 ? NO_COLOR : Argb.straight(pixel);
  }

  int color(int index) {
    return colors[index];
  }

  /** Returns the lowest index among the nearest colours; components may lie outside 0 to 255. */
  int nearest(int red, int green, int blue) {
    int start = ~Arrays.binarySearch(byGreen, green << 9);
    int best = Integer.MAX_VALUE;
    for (int step = -1; step <= 1; step += 2) {
      for (int at = step < 0 ? start - 1 : start; at >= 0 && at < size; at += step) {
        int index = byGreen[at] >> 1 & 0xff;
        int g = Argb.green(colors[index]) - green;
        // From here on, green alone is too far off.
        if (g * g > best >> 8) {
          break;
        }
        int r = Argb.red(colors[index]) - red;
        int b = Argb.blue(colors[index]) - blue;
        best = Math.min(best, (r * r + g * g + b * b) << 8 | index);
      }
    }
    return size == 0 ? 0 : best & 0xff;
  }
}
