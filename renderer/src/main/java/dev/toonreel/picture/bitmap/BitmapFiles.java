package dev.toonreel.picture.bitmap;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes PNG, JPEG and GIF. */
public final class BitmapFiles {
  /** A larger bitmap is decoded at half its size, to bound memory. */
  private static final long WHOLE_PIXELS = 4096 * 4096;

  private static final Pattern KNOWN =
      Pattern.compile("(?s)\\x89PNG|\\xff\\xd8\\xff|GIF8|RIFF|BM|II\\*|MM\\x00\\*|....ftyp");

  private BitmapFiles() {}

  /** A bitmap, upright, and its stated size. */
  public record Decoded(Bitmap bitmap, Rectangle2D page) {}

  /** Tells whether bytes open as some kind of bitmap does, though perhaps not one that is read. */
  public static boolean holds(byte[] bytes) {
    return KNOWN.matcher(head(bytes, 12)).lookingAt();
  }

  private static String head(byte[] bytes, int length) {
    return new String(bytes, 0, Math.min(bytes.length, length), StandardCharsets.ISO_8859_1);
  }

  /** Decodes a bitmap; {@code allow} hears how many pixels it has before they take up memory. */
  public static Decoded read(byte[] bytes, Location at, LongConsumer allow) {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        String kind = head(bytes, 12).endsWith("WEBP") ? "WebP" : "this kind of picture";
        throw InputException.of(
            "bad-image", at, kind + " cannot be read", "save it as PNG or JPEG");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        return decode(reader, orientation(bytes), at, allow);
      } finally {
        reader.dispose();
      }
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // ImageIO's decoders meet damaged data with all manner of unchecked exceptions.
      throw InputException.of(
          "bad-image", at, "the picture is damaged or of an unusual kind", "save it anew, in RGB");
    }
  }

  private static Decoded decode(
      ImageReader reader, int orientation, Location at, LongConsumer allow) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    if (Math.max(width, height) > Limits.PIXELS_A_SIDE) {
      throw InputException.of(
          "limit",
          at,
          "a picture of " + width + "x" + height + " is past the limit of 8192 pixels a side");
    }
    int every = (long) width * height > WHOLE_PIXELS ? 2 : 1;
    allow.accept((long) (width / every) * (height / every));
    ImageReadParam sampling = reader.getDefaultReadParam();
    sampling.setSourceSubsampling(every, every, 0, 0);
    // A JPEG that is cut short would otherwise be finished in grey without a word.
    reader.addIIOReadWarningListener(
        (source, warning) -> {
          if (warning.contains("Truncated")) {
            throw InputException.of("bad-image", at, "the picture is cut short", "copy it again");
          }
        });
    BufferedImage image = reader.read(0, sampling);
    boolean turned = orientation > 4;
    return new Decoded(
        upright(withPlainInks(withPlainGreys(image)), orientation),
        new Rectangle2D.Double(0, 0, turned ? height : width, turned ? width : height));
  }

  /** Java takes the greys of a file for linear light, and would show them washed out. */
  private static BufferedImage withPlainGreys(BufferedImage image) {
    if (!(image.getColorModel() instanceof ComponentColorModel model)
        || model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return image;
    }
    BufferedImage plain =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    int[] pixels = Bitmap.pixels(plain);
    int most = (1 << model.getComponentSize(0)) - 1;
    int[] sample = {0, most};
    for (int i = 0; i < pixels.length; i++) {
      image.getRaster().getPixel(i % image.getWidth(), i / image.getWidth(), sample);
      pixels[i] = (sample[1] * 255 / most) << 24 | (sample[0] * 255 / most) * 0x010101;
    }
    return plain;
  }

  /** The same goes for the inks of a CMYK JPEG that has no colour profile. */
  private static BufferedImage withPlainInks(BufferedImage image) {
    ColorSpace space = image.getColorModel().getColorSpace();
    if (space.getType() != ColorSpace.TYPE_CMYK || space instanceof ICC_ColorSpace) {
      return image;
    }
    BufferedImage plain = Bitmap.blank(image.getWidth(), image.getHeight());
    int[] pixels = Bitmap.pixels(plain);
    int[] inks = new int[image.getRaster().getNumBands()];
    for (int i = 0; i < pixels.length; i++) {
      image.getRaster().getPixel(i % image.getWidth(), i / image.getWidth(), inks);
      pixels[i] = 255;
      for (int ink = 0; ink < 3; ink++) {
        pixels[i] = pixels[i] << 8 | (255 - inks[ink]) * (255 - inks[3]) / 255;
      }
    }
    return plain;
  }

  private static Bitmap upright(BufferedImage image, int orientation) {
    int w = image.getWidth();
    int h = image.getHeight();
    BufferedImage upright = orientation > 4 ? Bitmap.blank(h, w) : Bitmap.blank(w, h);
    Graphics2D g = upright.createGraphics();
    g.drawImage(
        image,
        switch (orientation) {
          case 2 -> new AffineTransform(-1, 0, 0, 1, w, 0);
          case 3 -> new AffineTransform(-1, 0, 0, -1, w, h);
          case 4 -> new AffineTransform(1, 0, 0, -1, 0, h);
          case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
          case 6 -> new AffineTransform(0, 1, -1, 0, h, 0);
          case 7 -> new AffineTransform(0, -1, -1, 0, h, w);
          case 8 -> new AffineTransform(0, -1, 1, 0, 0, w);
          default -> new AffineTransform();
        },
        null);
    g.dispose();
    return Bitmap.of(upright);
  }

  /** Returns how a camera was held, as EXIF numbers it from 1 (upright) to 8. */
  private static int orientation(byte[] bytes) {
    int exif = bytes[0] == (byte) 0xff ? head(bytes, 1 << 16).indexOf("Exif\0\0") : -1;
    if (exif < 0) {
      return 1;
    }
    try {
      ByteBuffer tiff = ByteBuffer.wrap(bytes).position(exif + 6).slice();
      tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
      int directory = tiff.getInt(4);
      for (int i = 0; i < tiff.getShort(directory); i++) {
        int entry = directory + 2 + 12 * i;
        if (tiff.getShort(entry) == 0x0112 && tiff.getShort(entry + 8) <= 8) {
          return tiff.getShort(entry + 8);
        }
      }
      return 1;
    } catch (IndexOutOfBoundsException damaged) {
      return 1;
    }
  }
}
