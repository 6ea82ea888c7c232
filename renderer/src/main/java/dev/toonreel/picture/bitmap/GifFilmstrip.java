package dev.toonreel.picture.bitmap;

import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Takes a GIF apart, into a GIF for each frame. */
final class GifFilmstrip {
  private static final int SCREEN_END = 13;
  private static final int EXTENSION = 0x21;
  private static final byte CONTROL = (byte) 0xf9;
  private static final int IMAGE = 0x2c;
  private static final int TRAILER = 0x3b;

  private GifFilmstrip() {}

  static Filmstrip of(byte[] file) {
    ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    int head = SCREEN_END + palette(file[10]);
    List<Patch> patches = new ArrayList<>();
    byte[] control = {EXTENSION, CONTROL, 4, 0, 0, 0, 0, 0};
    int at = head;
    while (at + 10 < file.length && file[at] != TRAILER) {
      if (file[at] == IMAGE) {
        int end = afterBlocks(file, at + 11 + palette(file[at + 9]));
        Rectangle box =
            new Rectangle(
                in.getChar(at + 1), in.getChar(at + 3), in.getChar(at + 5), in.getChar(at + 7));
        patches.add(patch(file, head, control.clone(), at, end, box));
        Arrays.fill(control, 3, 7, (byte) 0);
        at = end;
      } else if (file[at] == EXTENSION) {
        if (file[at + 1] == CONTROL) {
          System.arraycopy(file, at + 3, control, 3, 4);
        }
        at = afterBlocks(file, at + 2);
      } else {
        at++;
      }
    }
    // As in a browser, the picture grows to hold a first frame that reaches out of it.
    Rectangle first = patches.get(0).box();
    return new Filmstrip(
        Math.max(in.getChar(6), first.x + first.width),
        Math.max(in.getChar(8), first.y + first.height),
        patches,
        new byte[0]);
  }

  private static Patch patch(
      byte[] file, int head, byte[] control, int from, int to, Rectangle box) {
    Supplier<byte[]> alone =
        () -> {
          ByteArrayOutputStream out = new ByteArrayOutputStream();
          out.write(file, 0, head);
          out.writeBytes(control);
          out.write(file, from, to - from);
          return out.toByteArray();
        };
    Patch.Disposal disposal =
        switch (control[3] >> 2 & 7) {
          case 2 -> Patch.Disposal.CLEAR;
          case 3, 4 -> Patch.Disposal.RESTORE;
          default -> Patch.Disposal.KEEP;
        };
    return new Patch(
        alone, box, 10 * ((control[4] & 255) | (control[5] & 255) << 8), true, disposal);
  }

  /** Returns the bytes of the colour table that some flags announce. */
  private static int palette(byte flags) {
    return flags < 0 ? 6 << (flags & 7) : 0;
  }

  private static int afterBlocks(byte[] file, int from) {
    int at = from;
    while (at < file.length && file[at] != 0) {
      at += 1 + (file[at] & 255);
    }
    return Math.min(file.length, at + 1);
  }
}
