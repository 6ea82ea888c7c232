package dev.toonreel.media;

import dev.toonreel.source.Blocks;
import dev.toonreel.source.Size;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Converts an opaque picture of half the frame's size: each pixel makes one square of 4:2:0. */
final class DoubledYuv420 implements PixelConverter {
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

  private void convert(int[] pixels, int start, int count) {
    int centreAndHalf = (128 << 16) + (1 << 15);
    int last = ~pixels[start];
    byte y = 0;
    byte u = 0;
    byte v = 0;
    for (int x = 0; x < count; x++) {
      int pixel = pixels[start + x];
      if (pixel != last) {
        last = pixel;
        y = Yuv420.luma(pixel);
        u =
            (byte)
                ((Bt709.u(Pixels.red(pixel), Pixels.green(pixel), Pixels.blue(pixel))
                        + centreAndHalf)
                    >> 16);
        v =
            (byte)
                ((Bt709.v(Pixels.red(pixel), Pixels.green(pixel), Pixels.blue(pixel))
                        + centreAndHalf)
                    >> 16);
      }
      lumas[2 * x] = y;
      lumas[2 * x + 1] = y;
      blues[x] = u;
      reds[x] = v;
    }
  }
}
