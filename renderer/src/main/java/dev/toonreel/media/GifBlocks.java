package dev.toonreel.media;

import dev.toonreel.source.Size;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The blocks of a GIF89a file. */
final class GifBlocks {
  private static final int LONGEST_DELAY = 0xffff;
  private static final int HAS_256_COLORS = 0x87;
  private static final int KEEP = 1;
  private static final int WIPE = 2;

  private final OutputStream out;
  private final Palette shared;
  private final Lzw lzw;

  /** Starts a file that repeats for ever. */
  GifBlocks(OutputStream out, Size size, Palette shared) throws IOException {
    this.out = out;
    this.shared = shared;
    lzw = new Lzw(out);
    out.write("GIF89a".getBytes(StandardCharsets.US_ASCII));
    words(size.width(), size.height());
    bytes(HAS_256_COLORS | 0x70, Palette.CLEAR, 0);
    colors(shared);
    bytes('!', 0xff, 11);
    out.write("NETSCAPE2.0".getBytes(StandardCharsets.US_ASCII));
    bytes(3, 1, 0, 0, 0);
  }

  /**
   * Draws over an area.
   *
   * @param delay in hundredths of a second
   * @param wipe whether the area is made clear afterwards
   */
  void picture(Rectangle area, byte[] indexes, Palette palette, int delay, boolean wipe)
      throws IOException {
    int now = delay > LONGEST_DELAY ? Math.min(delay / 2, LONGEST_DELAY) : delay;
    bytes('!', 0xf9, 4, (wipe && now == delay ? WIPE : KEEP) << 2 | 1);
    words(now);
    bytes(Palette.CLEAR, 0, ',');
    words(area.x, area.y, area.width, area.height);
    if (palette.equals(shared)) {
      bytes(0);
    } else {
      bytes(HAS_256_COLORS);
      colors(palette);
    }
    lzw.write(indexes, area.width * area.height);
    if (now < delay) {
      picture(area, indexes, palette, delay - now, wipe);
    }
  }

  void end() throws IOException {
    bytes(';');
  }

  private void colors(Palette palette) throws IOException {
    for (int index = 0; index <= Palette.CLEAR; index++) {
      int color = palette.color(index);
      bytes(Argb.red(color), Argb.green(color), Argb.blue(color));
    }
  }

  private void words(int... values) throws IOException {
    for (int value : values) {
      bytes(value, value >> 8);
    }
  }

  private void bytes(int... values) throws IOException {
    for (int value : values) {
      out.write(value);
    }
  }
}
