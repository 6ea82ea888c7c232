package dev.toonreel.media;

import dev.toonreel.source.Size;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/**
 * Converts to 8-bit 4:2:0, each chroma sample the mean of four pixels. The last row and column are
 * repeated to fill a frame that is larger than the picture.
 */
final class Yuv420 implements Converter {
  private final Size size;
  private final boolean keepAlpha;
  private final boolean overWhite;
  private final int[] upper;
  private final int[] lower;
  private final byte[] first;
  private final byte[] second;

  Yuv420(Pictures pictures, boolean keepAlpha) {
    this.size = pictures.size();
    this.keepAlpha = keepAlpha;
    this.overWhite = pictures.transparent() && !keepAlpha;
    upper = new int[size.width() + 1];
    lower = new int[upper.length];
    first = new byte[upper.length];
    second = new byte[upper.length];
  }

  @Override
  public ChangedBlocks.Area between(int[] pixels, AVFrame frame) {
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
        luma(upper, even);
        y.put(row, left, first, kept);
        luma(lower, even);
        y.put(next, left, first, kept);
        chroma(even / 2);
        u.put(row / 2, left / 2, first, even / 2);
        v.put(row / 2, left / 2, second, even / 2);
      }
    };
  }

  private void load(int[] pixels, int row, int left, int right, int[] into) {
    int count = right - left;
    System.arraycopy(pixels, row * size.width() + left, into, 0, count);
    into[count] = into[count - 1];
    if (overWhite) {
      for (int x = 0; x <= count; x++) {
        into[x] = Pixels.overWhite(into[x]);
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
            Pixels.straight(
                Pixels.red(a) + Pixels.red(b) + Pixels.red(c) + Pixels.red(d),
                Pixels.green(a) + Pixels.green(b) + Pixels.green(c) + Pixels.green(d),
                Pixels.blue(a) + Pixels.blue(b) + Pixels.blue(c) + Pixels.blue(d),
                (a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24));
        upper[x] = upper[x + 1] = lower[x] = lower[x + 1] = mean;
      }
    }
  }

  private void luma(int[] row, int count) {
    byte[] out = first;
    for (int x = 0; x < count; x++) {
      int pixel = row[x];
      int y = Bt709.y(Pixels.red(pixel), Pixels.green(pixel), Pixels.blue(pixel));
      out[x] = (byte) ((y + (1 << 15)) >> 16);
    }
  }

  private void chroma(int count) {
    int centreAndHalf = (128 << 18) + (1 << 17);
    for (int x = 0; x < count; x++) {
      int a = upper[2 * x];
      int b = upper[2 * x + 1];
      int c = lower[2 * x];
      int d = lower[2 * x + 1];
      int redAndBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
      int green = ((a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) >> 8;
      int red = redAndBlue >> 16;
      int blue = redAndBlue & 0xffff;
      first[x] = (byte) ((Bt709.u(red, green, blue) + centreAndHalf) >> 18);
      second[x] = (byte) ((Bt709.v(red, green, blue) + centreAndHalf) >> 18);
    }
  }
}
