package dev.toonreel.picture.bitmap;

import java.awt.Rectangle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;

/** Takes a PNG or an animated PNG apart, into a plain PNG for each frame. */
final class PngFilmstrip {
  private static final int SIGNATURE = 8;
  private static final int DEPTH = 8;
  private static final int COLOUR_TYPE = 9;
  private static final int LARGEST_PROFILE = 4 << 20;

  private final byte[] file;

  /** The first chunk of each type. */
  private final Map<String, ByteBuffer> chunks = new HashMap<>();

  private final List<ByteBuffer> still = new ArrayList<>();
  private final List<Patch> patches = new ArrayList<>();

  private PngFilmstrip(byte[] file) {
    this.file = file;
  }

  static Filmstrip of(byte[] file) {
    return new PngFilmstrip(file).read();
  }

  private Filmstrip read() {
    ByteBuffer in = ByteBuffer.wrap(file);
    List<ByteBuffer> frame = new ArrayList<>();
    for (int at = SIGNATURE; at + 8 <= file.length && !chunks.containsKey("IEND"); ) {
      String type = Filmstrip.text(file, at + 4, 4);
      int length = (int) Math.min(Integer.toUnsignedLong(in.getInt(at)), file.length - at - 8);
      ByteBuffer data = in.slice(at + 8, length);
      chunks.putIfAbsent(type, data);
      if (type.equals("IDAT")) {
        still.add(data);
        frame.add(data);
      } else if (type.equals("fcTL") && length == 26) {
        frame = new ArrayList<>();
        patches.add(patch(data, frame));
      } else if (type.equals("fdAT") && length > 4) {
        frame.add(data.slice(4, length - 4));
      }
      at += length + 12;
    }
    int width = chunk("IHDR").getInt(0);
    int height = chunk("IHDR").getInt(4);
    boolean animated = chunks.containsKey("acTL") && !patches.isEmpty();
    return new Filmstrip(
        width,
        height,
        animated ? patches : List.of(Patch.whole(() -> plain(width, height, still), width, height)),
        profile());
  }

  private ByteBuffer chunk(String type) {
    return chunks.getOrDefault(type, ByteBuffer.allocate(0));
  }

  private Patch patch(ByteBuffer control, List<ByteBuffer> data) {
    Rectangle box =
        new Rectangle(control.getInt(12), control.getInt(16), control.getInt(4), control.getInt(8));
    int perSecond = control.getChar(22) == 0 ? 100 : control.getChar(22);
    Patch.Disposal disposal =
        switch (control.get(24)) {
          case 1 -> Patch.Disposal.CLEAR;
          case 2 -> Patch.Disposal.RESTORE;
          default -> Patch.Disposal.KEEP;
        };
    int millis = (int) Math.round(1000.0 * control.getChar(20) / perSecond);
    return new Patch(
        () -> plain(box.width, box.height, data), box, millis, control.get(25) == 1, disposal);
  }

  private byte[] plain(int width, int height, List<ByteBuffer> data) {
    ByteBuffer header =
        ByteBuffer.allocate(13).putInt(width).putInt(height).put(chunk("IHDR").slice(8, 5)).flip();
    ByteBuffer palette = chunk("PLTE");
    ByteBuffer clear = chunk("tRNS");
    if (header.get(COLOUR_TYPE) == 0 && header.get(DEPTH) < 8 && clear.limit() == 2) {
      // Java misses the clear grey below 8 bits, but reads the same pixels rightly as a palette.
      int levels = 1 << header.get(DEPTH);
      int key = clear.getChar(0) % levels;
      header.put(COLOUR_TYPE, (byte) 3);
      palette = ByteBuffer.allocate(3 * levels);
      clear = ByteBuffer.allocate(levels);
      for (int i = 0; i < 3 * levels; i++) {
        palette.put(i, (byte) (i / 3 * 255 / (levels - 1)));
        clear.put(i / 3, (byte) (i / 3 == key ? 0 : 255));
      }
    }
    ByteBuffer out =
        ByteBuffer.allocate(
            100
                + palette.limit()
                + clear.limit()
                + data.stream().mapToInt(each -> each.limit() + 12).sum());
    out.put(file, 0, SIGNATURE);
    put(out, "IHDR", header);
    if (header.get(COLOUR_TYPE) == 3) {
      put(out, "PLTE", palette);
    }
    if (clear.limit() > 0) {
      put(out, "tRNS", clear);
    }
    data.forEach(each -> put(out, "IDAT", each));
    put(out, "IEND", ByteBuffer.allocate(0));
    return out.array();
  }

  private static void put(ByteBuffer out, String type, ByteBuffer data) {
    int start = out.putInt(data.limit()).position();
    out.put(type.getBytes(StandardCharsets.ISO_8859_1)).put(data.duplicate());
    CRC32 sum = new CRC32();
    sum.update(out.slice(start, out.position() - start));
    out.putInt((int) sum.getValue());
  }

  /** Returns the embedded profile, which follows its name, a zero and one more byte. */
  private byte[] profile() {
    ByteBuffer chunk = chunk("iCCP");
    int from = chunk.arrayOffset();
    int name = Filmstrip.text(file, from, chunk.limit()).indexOf(0);
    if (name < 0) {
      return new byte[0];
    }
    try (InputStream in =
        new InflaterInputStream(
            new ByteArrayInputStream(file, from + name + 2, chunk.limit() - name - 2))) {
      return in.readNBytes(LARGEST_PROFILE);
    } catch (IOException damaged) {
      return new byte[0];
    }
  }
}
