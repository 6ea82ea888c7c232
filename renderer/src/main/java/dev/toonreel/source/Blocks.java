package dev.toonreel.source;

import java.util.BitSet;

/** Some of a picture's blocks of 16 by 16 pixels, such as those that have changed. */
public final class Blocks {
  /** Receives an area whose left and top are even; right and bottom are exclusive. */
  public interface Area {
    void accept(int left, int top, int right, int bottom);
  }

  /** Receives pixels that lie side by side, by their place in the picture's array. */
  public interface Run {
    void accept(int from, int count);
  }

  private static final int SIDE = 16;

  private final int width;
  private final int height;

  /** One more than the blocks in a row, so that no run goes on into the next. */
  private final int stride;

  private final BitSet bits = new BitSet();

  /** Starts with none of the blocks of a picture of this size. */
  public Blocks(int width, int height) {
    this.width = width;
    this.height = height;
    stride = (width + SIDE - 1) / SIDE + 1;
  }

  public static Blocks all(int width, int height) {
    Blocks all = new Blocks(width, height);
    all.add(0, 0, width, height);
    return all;
  }

  /** Adds the blocks that an area touches. It may reach outside the picture. */
  public void add(int left, int top, int right, int bottom) {
    int from = Math.max(0, left);
    int to = Math.min(width, right);
    int end = Math.min(height, bottom);
    if (from < to && Math.max(0, top) < end) {
      for (int row = Math.max(0, top) / SIDE; row * SIDE < end; row++) {
        bits.set(row * stride + from / SIDE, row * stride + (to + SIDE - 1) / SIDE);
      }
    }
  }

  /** Adds blocks of a picture of the same size. */
  public void add(Blocks others) {
    bits.or(others.bits);
  }

  /** Reports each row of pixels of each run of blocks. */
  public void forEachRow(Run run) {
    forEach(
        (left, top, right, bottom) -> {
          for (int y = top; y < bottom; y++) {
            run.accept(y * width + left, right - left);
          }
        });
  }

  /** Reports each run of blocks within a row, cut to the picture. */
  public void forEach(Area area) {
    for (int block = bits.nextSetBit(0); block >= 0; ) {
      int end = bits.nextClearBit(block);
      int top = block / stride * SIDE;
      area.accept(
          block % stride * SIDE,
          top,
          Math.min(width, end % stride * SIDE),
          Math.min(height, top + SIDE));
      block = bits.nextSetBit(end);
    }
  }
}
