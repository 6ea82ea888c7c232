package dev.toonreel.paint;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.Arrays;

/**
 * Fills shapes with one colour, straight into an array of pixels. Not thread-safe.
 *
 * <p>It samples as Java2D does, on 8 rows a pixel and to 1/256 along them, with true winding;
 * summed signed areas would darken the edges wherever an expanded stroke overlaps itself. It gains
 * by making no masks: only the pixels that an edge touches are blended, and the runs between them
 * are filled at once.
 */
final class CoverageFill {
  private static final int STEP_BITS = 8;
  private static final int STEPS = 1 << STEP_BITS;
  private static final int FULL = STEPS * Edges.ROWS;

  /** Bounds the memory that one shape can take. */
  private static final int MOST_CROSSINGS = 1 << 21;

  private final Edges edges = new Edges();

  /** Row by row: the step along the row, doubled, plus 1 where the edge runs down. */
  private int[] crossings = new int[1 << 14];

  /** Where each sample row's crossings end. */
  private int[] rowEnds = new int[0];

  /** How the coverage changes at each pixel of the present row, and a bit for each that does. */
  private int[] changes = new int[0];

  private long[] touched = new long[0];

  /**
   * Fills a shape, or returns false and paints nothing if it is too intricate.
   *
   * @param color premultiplied
   * @param clip within the picture
   */
  boolean fill(
      Shape shape, AffineTransform transform, int color, int[] pixels, int width, Rectangle clip) {
    edges.trace(shape, transform, clip);
    int top = Integer.MAX_VALUE;
    int bottom = 0;
    long total = 0;
    for (int i = 0; i < edges.count; i++) {
      top = Math.min(top, edges.first[i]);
      bottom = Math.max(bottom, edges.end[i]);
      total += edges.end[i] - edges.first[i];
    }
    if (total == 0 || total > MOST_CROSSINGS) {
      return total == 0;
    }
    top = top / Edges.ROWS;
    bottom = (bottom + Edges.ROWS - 1) / Edges.ROWS;
    reserve((int) total, bottom * Edges.ROWS + 1, width);
    startRows(top * Edges.ROWS, bottom * Edges.ROWS);
    cross(clip.x * STEPS, (clip.x + clip.width) * STEPS);
    int from = 0;
    for (int y = top; y < bottom; y++) {
      from = paintRow(y, from, color, pixels, y * width);
    }
    return true;
  }

  private void reserve(int crossingCount, int rows, int width) {
    if (crossings.length < crossingCount) {
      crossings = new int[Integer.highestOneBit(crossingCount) * 2];
    }
    if (rowEnds.length < rows) {
      rowEnds = new int[2 * rows];
    }
    if (changes.length < width + 2) {
      changes = new int[width + 2];
      touched = new long[(width + 2) / Long.SIZE + 1];
    }
  }

  /** Counts each row's crossings, and leaves the start of its share of the array in rowEnds. */
  private void startRows(int top, int bottom) {
    int[] rows = rowEnds;
    Arrays.fill(rows, top, bottom + 1, 0);
    for (int i = 0; i < edges.count; i++) {
      rows[edges.first[i]]++;
      rows[edges.end[i]]--;
    }
    int active = 0;
    int start = 0;
    for (int row = top; row < bottom; row++) {
      active += rows[row];
      rows[row] = start;
      start += active;
    }
  }

  private void cross(int left, int right) {
    int[] rows = rowEnds;
    int[] found = crossings;
    for (int i = 0; i < edges.count; i++) {
      double x = edges.x[i] * STEPS + 0.5;
      double slope = edges.slope[i] * STEPS;
      int down = edges.down[i];
      for (int row = edges.first[i], end = edges.end[i]; row < end; row++) {
        found[rows[row]++] = Math.max(left, Math.min(right, (int) x)) << 1 | down;
        x += slope;
      }
    }
  }

  /** Paints one row of pixels from its crossings, and returns where the next row's begin. */
  private int paintRow(int y, int firstCrossing, int color, int[] pixels, int offset) {
    int[] found = crossings;
    int insideMask = edges.evenOdd ? 1 : -1;
    int least = Integer.MAX_VALUE;
    int most = -1;
    int from = firstCrossing;
    for (int row = y * Edges.ROWS; row < (y + 1) * Edges.ROWS; row++) {
      int to = rowEnds[row];
      if (to == from) {
        continue;
      }
      sort(found, from, to);
      least = Math.min(least, found[from]);
      most = Math.max(most, found[to - 1]);
      int winding = 0;
      for (int i = from; i < to; i++) {
        int crossing = found[i];
        boolean wasOutside = (winding & insideMask) == 0;
        winding += (crossing & 1) * 2 - 1;
        if (wasOutside) {
          change(crossing >> 1, 1);
        } else if ((winding & insideMask) == 0) {
          change(crossing >> 1, -1);
        }
      }
      from = to;
    }
    if (most >= 0) {
      sweep(least >> (STEP_BITS + 1), (most >> (STEP_BITS + 1)) + 1, color, pixels, offset);
    }
    return from;
  }

  private static void sort(int[] values, int from, int to) {
    if (to - from > 48) {
      Arrays.sort(values, from, to);
      return;
    }
    for (int i = from + 1; i < to; i++) {
      int value = values[i];
      int j = i;
      for (; j > from && values[j - 1] > value; j--) {
        values[j] = values[j - 1];
      }
      values[j] = value;
    }
  }

  private void change(int step, int sign) {
    int x = step >> STEP_BITS;
    int past = step & (STEPS - 1);
    changes[x] += sign * (STEPS - past);
    changes[x + 1] += sign * past;
    touched[x >> 6] |= 1L << x;
  }

  private void sweep(int left, int right, int color, int[] pixels, int offset) {
    int coverage = 0;
    int from = left;
    long carry = 0;
    for (int word = left >> 6; word <= right >> 6; word++) {
      // A crossing changes its own pixel and the next.
      long own = touched[word];
      long bits = own | own << 1 | carry;
      carry = own >>> 63;
      touched[word] = 0;
      for (; bits != 0; bits &= bits - 1) {
        int x = word << 6 | Long.numberOfTrailingZeros(bits);
        if (coverage != 0) {
          int shown =
              coverage == FULL ? color : Pixels.scaled(color, (coverage * 255 + FULL / 2) / FULL);
          if (x == from + 1) {
            pixels[offset + from] = Pixels.over(shown, pixels[offset + from]);
          } else {
            Pixels.cover(pixels, offset + from, offset + x, shown);
          }
        }
        coverage += changes[x];
        changes[x] = 0;
        from = x;
      }
    }
  }
}
