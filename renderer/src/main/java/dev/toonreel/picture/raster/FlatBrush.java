package dev.toonreel.picture.raster;

import dev.toonreel.picture.drawing.Pixels;
import java.awt.Color;
import java.util.Arrays;

/** Paints one colour at a time. Not thread-safe. */
final class FlatBrush implements Brush {
  /** A row of the colour: Java copies a short run several times as fast as it fills one. */
  private final int[] swatch;

  private int ready;
  private int color;

  FlatBrush(int width) {
    swatch = new int[width];
  }

  FlatBrush dipped(Color paint) {
    int next = Pixels.premultiplied(paint);
    ready = next == color ? ready : 0;
    color = next;
    return this;
  }

  @Override
  public void paint(Cells cells, int columns, int[] pixels, int width) {
    if (ready < columns) {
      Arrays.fill(swatch, ready, columns, color);
      ready = columns;
    }
    if (color >>> 24 == 255) {
      paintOpaque(cells.gathered, cells.count, cells.changes, pixels);
    } else {
      paintFaint(cells.gathered, cells.count, cells.changes, pixels);
    }
  }

  /** The hottest loop of all. */
  private void paintOpaque(long[] entries, int count, int[] changes, int[] pixels) {
    long spread = Pixels.spread(color);
    int coverage = 0;
    int share = 0;
    int next = 0;
    for (int i = 0; i < count; i++) {
      int at = Cells.pixelOf(entries[i]);
      int cell = Cells.cellOf(entries[i]);
      // One branch, not two, as it is hard to predict.
      if ((at - next) * share > 0) {
        run(pixels, next, at, share);
      }
      coverage += changes[cell];
      changes[cell] = 0;
      share = Cells.share(coverage);
      next = at + 1;
      if (at < pixels.length) {
        pixels[at] = Pixels.toward(pixels[at], spread, share);
      }
    }
  }

  private void run(int[] pixels, int from, int to, int share) {
    if (share == Cells.STEPS) {
      System.arraycopy(swatch, 0, pixels, from, to - from);
    } else {
      long spread = Pixels.spread(color);
      for (int at = from; at < to; at++) {
        pixels[at] = Pixels.toward(pixels[at], spread, share);
      }
    }
  }

  private void paintFaint(long[] entries, int count, int[] changes, int[] pixels) {
    int coverage = 0;
    int from = 0;
    for (int i = 0; i < count; i++) {
      int at = Cells.pixelOf(entries[i]);
      int cell = Cells.cellOf(entries[i]);
      if (coverage != 0) {
        Pixels.cover(
            pixels, from, at, Pixels.toward(0, Pixels.spread(color), Cells.share(coverage)));
      }
      coverage += changes[cell];
      changes[cell] = 0;
      from = at;
    }
  }
}
