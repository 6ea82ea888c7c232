package dev.toonreel.media;

import dev.toonreel.source.Size;
import java.util.Arrays;
import java.util.BitSet;

/** Finds where a picture differs from the one before it. Most of a cartoon's frame stands still. */
final class ChangedBlocks {
  /** Receives an area whose left and top are even; right and bottom are exclusive. */
  interface Area {
    void accept(int left, int top, int right, int bottom);
  }

  private static final int SIDE = 16;

  private final int width;
  private final int height;
  private final int[] seen;
  private final BitSet changed = new BitSet();
  private boolean first = true;

  ChangedBlocks(Size size) {
    width = size.width();
    height = size.height();
    seen = new int[width * height];
  }

  /** Reports each run of changed blocks; for the first picture, all of them. */
  void scan(int[] pixels, Area area) {
    for (int top = 0; top < height; top += SIDE) {
      int bottom = Math.min(height, top + SIDE);
      changed.set(0, (width + SIDE - 1) / SIDE, first);
      for (int y = top; y < bottom; y++) {
        markRow(pixels, y * width);
      }
      for (int block = changed.nextSetBit(0); block >= 0; ) {
        int end = changed.nextClearBit(block);
        int left = block * SIDE;
        int right = Math.min(width, end * SIDE);
        for (int y = top; y < bottom; y++) {
          System.arraycopy(pixels, y * width + left, seen, y * width + left, right - left);
        }
        area.accept(left, top, right, bottom);
        block = changed.nextSetBit(end);
      }
    }
    first = false;
  }

  private void markRow(int[] pixels, int row) {
    int end = row + width;
    for (int x = changed.nextClearBit(0) * SIDE; x < width; ) {
      int same = Arrays.mismatch(pixels, row + x, end, seen, row + x, end);
      if (same < 0) {
        return;
      }
      int block = (x + same) / SIDE;
      changed.set(block);
      x = changed.nextClearBit(block) * SIDE;
    }
  }
}
