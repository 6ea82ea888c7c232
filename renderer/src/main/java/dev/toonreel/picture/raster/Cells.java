package dev.toonreel.picture.raster;

import java.util.Arrays;

/**
 * Sums the signed areas that edges cut off in a band of pixels. Coordinates are in steps of 1/256
 * pixel from the band's corner; being integers, each row's sums cancel exactly.
 */
final class Cells {
  static final int STEP_BITS = 8;
  static final int STEPS = 1 << STEP_BITS;

  /** Few enough to stay in a core's cache, and enough for some rows of the widest picture. */
  private static final int CAPACITY = 1 << 17;

  /** Adds as much to the upper half of a long as to the lower. */
  private static final long BOTH = 1L << Integer.SIZE | 1;

  /** How the coverage changes at each pixel. A brush zeroes those that it reads. */
  final int[] changes = new int[CAPACITY];

  /** A bit for each pixel that an edge passes through; it changes that pixel and the next. */
  private final long[] touched = new long[CAPACITY / Long.SIZE];

  /**
   * Where coverage changes, in order; each entry holds a {@linkplain #pixelOf pixel} and a
   * {@linkplain #cellOf cell}. Two pixels past the end of a row may be listed, with no coverage.
   */
  long[] gathered = new long[1 << 12];

  int count;

  /** The cells in a row, a multiple of 64. */
  private int stride;

  private int right;
  private int bottom;

  /** Starts a band of up to so many pixels, and returns the rows that fit. */
  int start(int width, int height) {
    stride = (width + 1 + Long.SIZE) & -Long.SIZE;
    int rows = Math.min(height, CAPACITY / stride);
    right = width << STEP_BITS;
    bottom = rows << STEP_BITS;
    return rows;
  }

  /** Adds an edge, which may reach outside the band. */
  void add(int x0, int y0, int x1, int y1) {
    boolean down = y0 < y1;
    int top = Math.max(0, down ? y0 : y1);
    int end = Math.min(bottom, down ? y1 : y0);
    if (top >= end) {
      return;
    }
    int sign = down ? 1 : -1;
    int from = down ? x0 : x1;
    int to = down ? x1 : x0;
    if (end - top != (y1 - y0) * sign) {
      from = along(x0, y0, x1, y1, top);
      to = along(x0, y0, x1, y1, end);
    }
    if ((from | to | (right - from) | (right - to)) >= 0) {
      descend(from, top, to, end, sign);
    } else {
      descendClipped(from, top, to, end, sign);
    }
  }

  /** Returns the first coordinate of a line where its second is {@code b}. */
  private static int along(int a0, int b0, int a1, int b1, int b) {
    return a0 + (int) ((long) (a1 - a0) * (b - b0) / (b1 - b0));
  }

  /** What lies beside the band still counts, as if it ran down the band's side. */
  private void descendClipped(int from, int top, int to, int end, int sign) {
    int enterX = Math.max(0, Math.min(right, from));
    int leaveX = Math.max(0, Math.min(right, to));
    int enter = enterX == leaveX ? end : along(top, from, end, to, enterX);
    int leave = enterX == leaveX ? end : along(top, from, end, to, leaveX);
    int[] xs = {enterX, enterX, leaveX, leaveX};
    int[] ys = {top, enter, leave, end};
    for (int i = 0; i < 3; i++) {
      if (ys[i] < ys[i + 1]) {
        descend(xs[i], ys[i], xs[i + 1], ys[i + 1], sign);
      }
    }
  }

  private void descend(int from, int top, int to, int end, int sign) {
    int row = (top >> STEP_BITS) * stride;
    long slope = ((long) (to - from) << 24) / (end - top);
    int x = from;
    for (int y = top; y < end; row += stride) {
      int nextY = Math.min(end, (y | (STEPS - 1)) + 1);
      int nextX = from + (int) ((slope * (nextY - top) + (1 << 23)) >> 24);
      cross(row, Math.min(x, nextX), Math.max(x, nextX), (nextY - y) * sign);
      x = nextX;
      y = nextY;
    }
  }

  /** Adds the part of an edge within one row; which way it leans makes no difference. */
  private void cross(int row, int least, int most, int height) {
    int cell = row + (least >> STEP_BITS);
    int from = least & (STEPS - 1);
    int rest = most - least;
    if (from + rest > STEPS) {
      int perStep = (height << 16) / rest;
      do {
        int share = (perStep * (STEPS - from) + (1 << 15)) >> 16;
        cut(cell++, from + STEPS, share);
        height -= share;
        rest -= STEPS - from;
        from = 0;
      } while (rest > STEPS && rest < 4 * STEPS);
      if (rest > STEPS) {
        crossLevel(cell, rest, height);
        return;
      }
    }
    cut(cell, 2 * from + rest, height);
  }

  /** A nearly level edge gives each pixel so little that rounding must be carried along. */
  private void crossLevel(int first, int length, int height) {
    long perPixel = ((long) height << (24 + STEP_BITS)) / length;
    int whole = (length - 1) >> STEP_BITS;
    int given = 0;
    for (int i = 0; i < whole; i++) {
      int due = (int) ((perPixel * (i + 1) + (1 << 23)) >> 24);
      if (due != given) {
        cut(first + i, STEPS, due - given);
        given = due;
      }
    }
    cut(first + whole, length - (whole << STEP_BITS), height - given);
  }

  /** Adds an edge within one pixel, by twice its mean distance from the pixel's left side. */
  private void cut(int cell, int twiceX, int height) {
    int past = height * twiceX;
    changes[cell] += (height << (STEP_BITS + 1)) - past;
    changes[cell + 1] += past;
    touched[cell >> 6] |= 1L << cell;
  }

  /** Lists the pixels at which coverage changes. */
  void gather(int rows, int firstPixel, int width) {
    count = 0;
    for (int row = 0; row < rows; row++) {
      if (gathered.length < count + stride + 8) {
        gathered = Arrays.copyOf(gathered, 2 * (count + stride + 8));
      }
      gatherRow(row * stride, firstPixel + row * width);
    }
  }

  private void gatherRow(int firstCell, int firstPixel) {
    long[] list = gathered;
    long base = (long) firstPixel << Integer.SIZE | firstCell;
    long carry = 0;
    for (int word = firstCell >> 6, end = word + (stride >> 6); word < end; word++) {
      long own = touched[word];
      long bits = own | own << 1 | carry;
      carry = own >>> 63;
      touched[word] = 0;
      int at = count;
      count += Long.bitCount(bits);
      // Four at a time, needed or not: a wrongly guessed branch costs more than the spare ones.
      for (; bits != 0; at += 4) {
        for (int i = 0; i < 4; i++) {
          list[at + i] = base + Long.numberOfTrailingZeros(bits) * BOTH;
          bits &= bits - 1;
        }
      }
      base += Long.SIZE * BOTH;
    }
  }

  /** Returns a sum of changes out of 256. It is negative in a mirror, and may pass full. */
  static int share(int coverage) {
    return Math.min(STEPS, (Math.abs(coverage) + STEPS) >> (STEP_BITS + 1));
  }

  static int pixelOf(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  static int cellOf(long entry) {
    return (int) entry;
  }
}
