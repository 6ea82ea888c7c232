package dev.toonreel.media;

import dev.toonreel.source.Blocks;
import dev.toonreel.source.Size;
import java.util.Arrays;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/**
 * Converts to 8-bit 4:2:0, each chroma sample the mean of four pixels. The last row and column are
 * repeated to fill a frame that is larger than the picture.
 */
final class Yuv420 implements PixelConverter {
  private static final int SHORTEST_RUN = 6;
  private static final int REPEATS = 256;

  /** Each byte, many times over: Java copies a short run several times as fast as it fills one. */
  private static final byte[] REPEATED = repeated();

  private final Size size;
  private final boolean keepAlpha;
  private final boolean overWhite;
  private final int[] upper;
  private final int[] lower;
  private final byte[] first;
  private final byte[] second;
  private final byte[] blues;
  private final byte[] reds;

  Yuv420(Pictures pictures, boolean keepAlpha) {
    this.size = pictures.size();
    this.keepAlpha = keepAlpha;
    this.overWhite = pictures.transparent() && !keepAlpha;
    upper = new int[size.width() + 1];
    lower = new int[upper.length];
    first = new byte[upper.length];
    second = new byte[upper.length];
    blues = new byte[upper.length / 2];
    reds = new byte[upper.length / 2];
  }

  @Override
  public Blocks.Area between(int[] pixels, AVFrame frame) {
    int width = frame.width();
    int height = frame.height();
    Plane y = Plane.of(frame, 0, height);
    Plane u = Plane.of(frame, 1, (height + 1) / 2);
    Plane v = Plane.of(frame, 2, (height + 1) / 2);
    Plane alpha = keepAlpha ? Plane.of(frame, 3, height) : null;
    return (left, top, right, bottom) -> {
      int even = (right - left + 1) & ~1;
      int kept = Math.min(even, width - left);
      for (int row = top; row < bottom; row += 2) {
        load(pixels, row, left, right, upper);
        load(pixels, Math.min(row + 1, bottom - 1), left, right, lower);
        int next = Math.min(row + 1, height - 1);
        if (alpha != null) {
          splitAlpha(even);
          alpha.put(row, left, first, kept);
          alpha.put(next, left, second, kept);
        }
        convert(even / 2);
        y.put(row, left, first, kept);
        y.put(next, left, second, kept);
        u.put(row / 2, left / 2, blues, even / 2);
        v.put(row / 2, left / 2, reds, even / 2);
      }
    };
  }

  private void load(int[] pixels, int row, int left, int right, int[] into) {
    int count = right - left;
    System.arraycopy(pixels, row * size.width() + left, into, 0, count);
    into[count] = into[count - 1];
    if (overWhite) {
      for (int x = 0; x <= count; x++) {
        into[x] = Argb.overWhite(into[x]);
      }
    }
  }

  /** Moves both rows' alpha to the byte rows, and leaves straight colours behind. */
  private void splitAlpha(int count) {
    for (int x = 0; x < count; x += 2) {
      int a = upper[x];
      int b = upper[x + 1];
      int c = lower[x];
      int d = lower[x + 1];
      first[x] = (byte) (a >>> 24);
      first[x + 1] = (byte) (b >>> 24);
      second[x] = (byte) (c >>> 24);
      second[x + 1] = (byte) (d >>> 24);
      if ((a & b & c & d) >>> 24 != 255) {
        // One colour for all four, or the black of clear pixels would tint the edge.
        int mean =
            Argb.straight(
                Argb.red(a) + Argb.red(b) + Argb.red(c) + Argb.red(d),
                Argb.green(a) + Argb.green(b) + Argb.green(c) + Argb.green(d),
                Argb.blue(a) + Argb.blue(b) + Argb.blue(c) + Argb.blue(d),
                (a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24));
        upper[x] = upper[x + 1] = lower[x] = lower[x + 1] = mean;
      }
    }
  }

  /** Converts squares of four pixels. Most of a cartoon is runs of one colour, converted once. */
  private void convert(int squares) {
    int[] above = upper;
    int[] below = lower;
    for (int at = 0; at < squares; ) {
      int x = 2 * at;
      int a = above[x];
      int b = above[x + 1];
      int c = below[x];
      int d = below[x + 1];
      int redAndBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
      int green = ((a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) >> 8;
      byte u = chroma(Bt709.u(redAndBlue >> 16, green, redAndBlue & 0xffff));
      byte v = chroma(Bt709.v(redAndBlue >> 16, green, redAndBlue & 0xffff));
      int run = ((a ^ b) | (a ^ c) | (a ^ d)) == 0 ? run(at, squares) : 1;
      if (run == 1) {
        first[x] = luma(a);
        first[x + 1] = luma(b);
        second[x] = luma(c);
        second[x + 1] = luma(d);
        blues[at] = u;
        reds[at] = v;
      } else {
        repeat(luma(a), first, x, 2 * run);
        repeat(first[x], second, x, 2 * run);
        repeat(u, blues, at, run);
        repeat(v, reds, at, run);
      }
      at += run;
    }
  }

  /** Returns how many squares from a plain one on have its colour; 1 if they are few. */
  private int run(int at, int squares) {
    int x = 2 * at;
    int end = 2 * squares;
    if (x + SHORTEST_RUN > end
        || upper[x + SHORTEST_RUN - 1] != upper[x]
        || lower[x + SHORTEST_RUN - 1] != upper[x]) {
      return 1;
    }
    return sameFrom(lower, x, x + sameFrom(upper, x, end)) / 2;
  }

  /** Counts equal pixels. Comparing a row with itself, one further on, uses vector instructions. */
  private static int sameFrom(int[] row, int from, int end) {
    int same = Arrays.mismatch(row, from, end - 1, row, from + 1, end);
    return same < 0 ? end - from : same + 1;
  }

  private static void repeat(byte value, byte[] row, int from, int count) {
    for (int done = 0; done < count; done += REPEATS) {
      System.arraycopy(
          REPEATED, (value & 0xff) * REPEATS, row, from + done, Math.min(REPEATS, count - done));
    }
  }

  private static byte[] repeated() {
    byte[] all = new byte[256 * REPEATS];
    for (int value = 0; value < 256; value++) {
      Arrays.fill(all, value * REPEATS, (value + 1) * REPEATS, (byte) value);
    }
    return all;
  }

  private static byte luma(int pixel) {
    return (byte)
        ((Bt709.y(Argb.red(pixel), Argb.green(pixel), Argb.blue(pixel)) + (1 << 15)) >> 16);
  }

  private static byte chroma(int sumOfFour) {
    return (byte) ((sumOfFour + (128 << 18) + (1 << 17)) >> 18);
  }
}
