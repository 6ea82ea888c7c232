package dev.toonreel.picture.bitmap;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A bitmap file, taken apart. Java's readers decode pixels, but pass over the frames of PNG and
 * WebP, leave those of a GIF unplaced, and skip a PNG's colour profile.
 *
 * @param patches at least one
 * @param profile the ICC profile that is still to be applied; empty if there is none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Filmstrip(int width, int height, List<Patch> patches, byte[] profile) {
  Filmstrip {
    if (width < 1 || height < 1 || patches.isEmpty()) {
      throw new IllegalArgumentException("no pixels");
    }
  }

  static Filmstrip of(byte[] file) throws IOException {
    String head = text(file, 0, 12);
    if (head.startsWith("PNG", 1)) {
      return PngFilmstrip.of(file);
    }
    if (head.startsWith("GIF8")) {
      return GifFilmstrip.of(file);
    }
    return head.endsWith("WEBP") ? WebpFilmstrip.of(file) : plain(file);
  }

  /** Returns a file that the readers need no help with. */
  static Filmstrip plain(byte[] file) throws IOException {
    Dimension size = Decoding.size(file);
    return new Filmstrip(
        size.width,
        size.height,
        List.of(Patch.whole(() -> file, size.width, size.height)),
        new byte[0]);
  }

  /** Returns some bytes as letters, as far as the file goes. */
  static String text(byte[] file, int from, int length) {
    return new String(
        file, from, Math.min(length, file.length - from), StandardCharsets.ISO_8859_1);
  }

  /** Returns the frames that are left once those that cannot be played are cut off. */
  Filmstrip upTo(int count) {
    return new Filmstrip(width, height, patches.subList(0, count), profile);
  }

  /** Tells whether the first patch is the whole picture. */
  boolean opensWhole() {
    return patches.get(0).box().equals(new Rectangle(width, height));
  }
}
