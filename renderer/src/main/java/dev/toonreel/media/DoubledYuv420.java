package dev.toonreel.media;

import dev.toonreel.source.Blocks;
import dev.toonreel.source.Size;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Converts an opaque picture of half the frame's size: each pixel makes one square of 4:2:0. */
final class DoubledYuv420 implements PixelConverter {
  /** The bits that each of Y, U and V has in a long, and how many of those are its fraction. */
  private static final int FIELD = 21;

  private static final int FRACTION = 13;

  private static final int HALF = 1 << 15;
  private static final long BLACK =
      packed(Bt709.y(0, 0, 0) + HALF, (128 << 16) + HALF, (128 << 16) + HALF);
  private static final long RED = weight(1, 0, 0);
  private static final long GREEN = weight(0, 1, 0);
  private static final long BLUE = weight(0, 0, 1);

  private final int width;
  private final byte[] lumas;
  private final byte[] blues;
  private final byte[] reds;

  DoubledYuv420(Size frame) {
    width = frame.width() / 2;
    lumas = new byte[2 * width];
    blues = new byte[width];
    reds = new byte[width];
  }

  @Override
  public Blocks.Area between(int[] pixels, AVFrame frame) {
    Plane y = Plane.of(frame, 0, frame.height());
    Plane u = Plane.of(frame, 1, frame.height() / 2);
    Plane v = Plane.of(frame, 2, frame.height() / 2);
    return (left, top, right, bottom) -> {
      int count = right - left;
      for (int row = top; row < bottom; row++) {
        convert(pixels, row * width + left, count);
        y.put(2 * row, 2 * left, lumas, 2 * count);
        y.put(2 * row + 1, 2 * left, lumas, 2 * count);
        u.put(row, left, blues, count);
        v.put(row, left, reds, count);
      }
    };
  }

  /** Works out Y, U and V in one sum: a branch to spare repeated colours is too hard to predict. */
  private void convert(int[] pixels, int start, int count) {
    for (int x = 0; x < count; x++) {
      int pixel = pixels[start + x];
      long yuv =
          BLACK + Argb.red(pixel) * RED + Argb.green(pixel) * GREEN + Argb.blue(pixel) * BLUE;
      lumas[2 * x] = lumas[2 * x + 1] = (byte) (yuv >> (2 * FIELD + FRACTION));
      blues[x] = (byte) (yuv >> (FIELD + FRACTION));
      reds[x] = (byte) (yuv >> FRACTION);
    }
  }

  /** Returns what one level of a colour adds. */
  private static long weight(int red, int green, int blue) {
    int y = Bt709.y(red, green, blue) - Bt709.y(0, 0, 0);
    return packed(y, Bt709.u(red, green, blue), Bt709.v(red, green, blue));
  }

  /** Packs values that have 16 bits of fraction. */
  private static long packed(int y, int u, int v) {
    double shorter = 1 << (16 - FRACTION);
    return (Math.round(y / shorter) << (2 * FIELD))
        + (Math.round(u / shorter) << FIELD)
        + Math.round(v / shorter);
  }
}
