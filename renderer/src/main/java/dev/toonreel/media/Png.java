package dev.toonreel.media;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes 8-bit RGB or RGBA PNG. ImageIO takes longer over one 1080p picture than painting it does,
 * as it tries five filters on each row; for flat art and gradients, one serves.
 */
final class Png {
  private static final long SIGNATURE = 0x89504e470d0a1a0aL;
  private static final byte RGB = 2;
  private static final byte RGBA = 6;

  /** The filter that stores each sample less its left neighbour's. */
  private static final byte SUB = 1;

  private Png() {}

  /** Writes a picture at one of deflate's levels, and leaves the stream open. */
  static void write(BufferedImage image, int level, OutputStream out) throws IOException {
    boolean alpha = image.getColorModel().hasAlpha();
    int width = image.getWidth();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(level);
    try (OutputStream rows = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
      int[] pixels = new int[width];
      byte[] row = new byte[1 + 4 * width];
      for (int y = 0; y < image.getHeight(); y++) {
        read(image, y, pixels);
        rows.write(row, 0, filter(pixels, alpha ? 4 : 3, row));
      }
    } finally {
      deflater.end();
    }
    DataOutputStream file = new DataOutputStream(out);
    file.writeLong(SIGNATURE);
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(image.getHeight());
    chunk(file, "IHDR", header.put((byte) 8).put(alpha ? RGBA : RGB).array());
    chunk(file, "IDAT", packed.toByteArray());
    chunk(file, "IEND", new byte[0]);
  }

  /** Reads one row, with straight alpha. */
  private static void read(BufferedImage image, int y, int[] pixels) {
    switch (image.getType()) {
      case BufferedImage.TYPE_INT_RGB,
          BufferedImage.TYPE_INT_ARGB,
          BufferedImage.TYPE_INT_ARGB_PRE ->
          image.getRaster().getDataElements(0, y, pixels.length, 1, pixels);
      default -> image.getRGB(0, y, pixels.length, 1, pixels, 0, pixels.length);
    }
    if (image.getType() == BufferedImage.TYPE_INT_ARGB_PRE) {
      for (int x = 0; x < pixels.length; x++) {
        pixels[x] = (pixels[x] & 0xff000000) | Argb.straight(pixels[x]);
      }
    }
  }

  /** Fills in a row, and returns its length. */
  private static int filter(int[] pixels, int bytesAPixel, byte[] row) {
    Arrays.fill(row, (byte) 0);
    row[0] = SUB;
    int left = 0;
    for (int x = 0; x < pixels.length; x++) {
      int pixel = pixels[x];
      if (pixel != left) {
        int at = 1 + x * bytesAPixel;
        row[at] = (byte) ((pixel >> 16) - (left >> 16));
        row[at + 1] = (byte) ((pixel >> 8) - (left >> 8));
        row[at + 2] = (byte) (pixel - left);
        if (bytesAPixel == 4) {
          row[at + 3] = (byte) ((pixel >> 24) - (left >> 24));
        }
        left = pixel;
      }
    }
    return 1 + pixels.length * bytesAPixel;
  }

  private static void chunk(DataOutputStream file, String type, byte[] data) throws IOException {
    byte[] name = type.getBytes(StandardCharsets.US_ASCII);
    CRC32 check = new CRC32();
    check.update(name);
    check.update(data);
    file.writeInt(data.length);
    file.write(name);
    file.write(data);
    file.writeInt((int) check.getValue());
  }
}
