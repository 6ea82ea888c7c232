package dev.toonreel.picture.bitmap;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.MetadataException;
import com.drew.metadata.exif.ExifIFD0Directory;
import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes PNG, JPEG, GIF and WebP. */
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
        throw InputException.of(
            "bad-image", at, "this kind of picture cannot be read", "save it as PNG or JPEG");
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
        upright(withPlainGreys(image), orientation),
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
    int[] pixels = Pixels.of(plain);
    int most = (1 << model.getComponentSize(0)) - 1;
    int[] sample = {0, most};
    for (int i = 0; i < pixels.length; i++) {
      image.getRaster().getPixel(i % image.getWidth(), i / image.getWidth(), sample);
      pixels[i] = (sample[1] * 255 / most) << 24 | (sample[0] * 255 / most) * 0x010101;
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
    try {
      ExifIFD0Directory exif =
          ImageMetadataReader.readMetadata(new ByteArrayInputStream(bytes))
              .getFirstDirectoryOfType(ExifIFD0Directory.class);
      int stated = exif == null ? 1 : exif.getInt(ExifIFD0Directory.TAG_ORIENTATION);
      return stated <= 8 ? stated : 1;
    } catch (ImageProcessingException | MetadataException | IOException unstated) {
      return 1;
    }
  }
}
