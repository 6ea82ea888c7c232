package dev.toonreel.media;

import dev.toonreel.source.Blocks;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Converts to little-endian 10-bit 4:4:4, with straight alpha if the pictures are transparent. */
final class Yuv444 implements PixelConverter {
  private final Pictures pictures;
  private final byte[][] rows;

  Yuv444(Pictures pictures) {
    this.pictures = pictures;
    rows = new byte[4][2 * pictures.size().width()];
  }

  @Override
  public Blocks.Area between(int[] pixels, AVFrame frame) {
    List<Plane> planes =
        IntStream.range(0, pictures.transparent() ? 4 : 3)
            .mapToObj(index -> Plane.of(frame, index, frame.height()))
            .toList();
    return (left, top, right, bottom) -> {
      for (int row = top; row < bottom; row++) {
        convert(pixels, row * pictures.size().width() + left, right - left);
        for (int index = 0; index < planes.size(); index++) {
          planes.get(index).put(row, 2 * left, rows[index], 2 * (right - left));
        }
      }
    };
  }

  private void convert(int[] pixels, int start, int count) {
    int half = 1 << 13;
    for (int x = 0; x < count; x++) {
      int pixel = pixels[start + x];
      int color = pictures.transparent() ? Argb.straight(pixel) : pixel;
      int red = Argb.red(color);
      int green = Argb.green(color);
      int blue = Argb.blue(color);
      set(rows[0], x, (Bt709.y(red, green, blue) + half) >> 14);
      set(rows[1], x, 512 + ((Bt709.u(red, green, blue) + half) >> 14));
      set(rows[2], x, 512 + ((Bt709.v(red, green, blue) + half) >> 14));
      set(rows[3], x, (pixel >>> 24) << 2 | pixel >>> 30);
    }
  }

  private static void set(byte[] row, int x, int value) {
    row[2 * x] = (byte) value;
    row[2 * x + 1] = (byte) (value >> 8);
  }
}
