package dev.toonreel.media;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Up to 255 colours for a GIF; the last index is kept for clear pixels. Immutable. */
final class Palette {
  static final int CLEAR = 255;

  /** Stands for a clear pixel where a colour is expected. */
  static final int NO_COLOR = -1;

  private final int[] colors = new int[CLEAR + 1];
  private final int size;

  /** Chooses colours by splitting, again and again, the box of colours that errs most. */
  Palette(Histogram histogram) {
    List<Histogram.Entry> entries = histogram.entries();
    List<ColorBox> boxes = new ArrayList<>();
    boxes.add(new ColorBox(entries.isEmpty() ? List.of(new Histogram.Entry(0, 1)) : entries));
    while (boxes.size() < Math.min(CLEAR, entries.size())) {
      ColorBox worst = Collections.max(boxes, Comparator.comparingDouble(ColorBox::error));
      boxes.remove(worst);
      boxes.addAll(worst.split());
    }
    size = boxes.size();
    for (int index = 0; index < size; index++) {
      colors[index] = boxes.get(index).color();
    }
    colors[CLEAR] = NO_COLOR;
  }

  /** Returns a pixel's RGB, or {@link #NO_COLOR} if it is less than half opaque. */
  static int colorOf(int pixel, boolean transparent) {
    if (!transparent) {
      return pixel & 0xffffff;
    }
    return pixel >>> 24 < 128 ? NO_COLOR : Pixels.straight(pixel);
  }

  int color(int index) {
    return colors[index];
  }

  /** Returns the index of the nearest colour; components may lie outside 0 to 255. */
  int nearest(int red, int green, int blue) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int index = 0; index < size; index++) {
      int r = Pixels.red(colors[index]) - red;
      int g = Pixels.green(colors[index]) - green;
      int b = Pixels.blue(colors[index]) - blue;
      int distance = r * r + g * g + b * b;
      if (distance < least) {
        least = distance;
        best = index;
      }
    }
    return best;
  }
}
