package dev.toonreel.picture.bitmap;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** Takes a WebP apart, into a still WebP for each frame. */
final class WebpFilmstrip {
  private static final int HEAD = 12;
  private static final int FRAME_HEAD = 16;
  private static final int HAS_ALPHA = 0x10;

  /** Opens a lossless stream in which each of the 256 levels has a code of eight bits: itself. */
  private static final byte[] PLAIN_CODES = HexFormat.of().parseHex("800000000072fe1111");

  private WebpFilmstrip() {}

  static Filmstrip of(byte[] file) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (8L + in.getInt(4) > file.length + 1) {
      throw Decoding.Fault.cutShort();
    }
    if (!Filmstrip.text(file, HEAD, 4).equals("VP8X")) {
      return Filmstrip.plain(file);
    }
    int width = 1 + threeBytes(file, HEAD + 12);
    int height = 1 + threeBytes(file, HEAD + 15);
    List<Patch> patches = new ArrayList<>();
    byte[] profile = {};
    for (int at = HEAD; at + 8 <= file.length; ) {
      int from = at + 8;
      int to = (int) Math.min(file.length, from + Integer.toUnsignedLong(in.getInt(at + 4)));
      String type = Filmstrip.text(file, at, 4);
      if (type.equals("ICCP")) {
        profile = Arrays.copyOfRange(file, from, to);
      } else if (type.equals("ANMF") && to - from > FRAME_HEAD) {
        patches.add(patch(file, from, to));
      } else if (type.matches("ALPH|VP8[ L]") && patches.isEmpty()) {
        patches.add(
            Patch.whole(() -> still(file, from - 8, file.length, width, height), width, height));
      }
      at = to + to % 2;
    }
    return new Filmstrip(width, height, patches, profile);
  }

  private static Patch patch(byte[] file, int from, int to) {
    Rectangle box =
        new Rectangle(
            2 * threeBytes(file, from),
            2 * threeBytes(file, from + 3),
            1 + threeBytes(file, from + 6),
            1 + threeBytes(file, from + 9));
    int flags = file[from + 15];
    return new Patch(
        () -> still(file, from + FRAME_HEAD, to, box.width, box.height),
        box,
        threeBytes(file, from + 12),
        (flags & 2) == 0,
        (flags & 1) == 0 ? Patch.Disposal.KEEP : Patch.Disposal.CLEAR);
  }

  /** Wraps the chunks of one picture as a file. */
  private static byte[] still(byte[] file, int from, int to, int width, int height) {
    // Only a separate alpha needs the extended header, whose size the reader would take on trust.
    boolean extended = Filmstrip.text(file, from, 4).equals("ALPH");
    byte[] chunks =
        extended && (file[from + 8] & 3) == 0
            ? withCodedAlpha(file, from, to)
            : Arrays.copyOfRange(file, from, to);
    ByteBuffer out =
        ByteBuffer.allocate(HEAD + (extended ? 18 : 0) + chunks.length)
            .order(ByteOrder.LITTLE_ENDIAN);
    out.put(file, 0, HEAD).putInt(4, out.capacity() - 8);
    if (extended) {
      out.put(file, HEAD, 8).putInt(HAS_ALPHA);
      for (int side : new int[] {width - 1, height - 1}) {
        out.putShort((short) side).put((byte) (side >> 16));
      }
    }
    return out.put(chunks).array();
  }

  /** Encoders store an alpha raw if it does not shrink, but the reader knows only a coded one. */
  private static byte[] withCodedAlpha(byte[] file, int from, int to) {
    int length = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(from + 4);
    int end = from + 8 + length;
    ByteBuffer out =
        ByteBuffer.allocate(to - from + PLAIN_CODES.length + 1).order(ByteOrder.LITTLE_ENDIAN);
    out.put(file, from, 4)
        .putInt(length + PLAIN_CODES.length + 1)
        .put((byte) (file[from + 8] | 1))
        .put(PLAIN_CODES);
    for (int at = from + 9; at < end; at++) {
      // A code is read from its highest bit, and the stream from its lowest.
      out.put((byte) (Integer.reverse(file[at]) >>> 24));
    }
    // The spare byte keeps the chunk's padding as it was.
    return out.put((byte) 0).put(file, end, to - end).array();
  }

  private static int threeBytes(byte[] file, int at) {
    return (file[at] & 255) | (file[at + 1] & 255) << 8 | (file[at + 2] & 255) << 16;
  }
}
