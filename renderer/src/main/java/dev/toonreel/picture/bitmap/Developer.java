package dev.toonreel.picture.bitmap;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.MetadataException;
import com.drew.metadata.exif.ExifIFD0Directory;
import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Pixels;
import java.awt.Graphics2D;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Turns decoded pixels into a bitmap to paint with: shrunk, in sRGB, and upright.
 *
 * @param orientation how the camera was held, as EXIF numbers it from 1 (upright) to 8
 * @param space what the file's levels mean; null for sRGB
 */
record Developer(int orientation, @Nullable ICC_ColorSpace space) {
  static Developer of(byte[] file, Filmstrip strip) {
    return new Developer(
        orientation(file), strip.profile().length == 0 ? null : space(strip.profile()));
  }

  private static int orientation(byte[] file) {
    try {
      ExifIFD0Directory exif =
          ImageMetadataReader.readMetadata(new ByteArrayInputStream(file))
              .getFirstDirectoryOfType(ExifIFD0Directory.class);
      int stated = exif == null ? 1 : exif.getInt(ExifIFD0Directory.TAG_ORIENTATION);
      return stated <= 8 ? stated : 1;
    } catch (ImageProcessingException
        | MetadataException
        | IOException
        | RuntimeException unstated) {
      return 1;
    }
  }

  /** As in a browser, a profile that cannot be used counts as none. */
  private static @Nullable ICC_ColorSpace space(byte[] profile) {
    try {
      ICC_ColorSpace space = new ICC_ColorSpace(ICC_Profile.getInstance(profile));
      var unused = space.toRGB(new float[space.getNumComponents()]);
      return space.getType() == ColorSpace.TYPE_RGB || space.getType() == ColorSpace.TYPE_GRAY
          ? space
          : null;
    } catch (IllegalArgumentException | CMMException damaged) {
      return null;
    }
  }

  boolean turns() {
    return orientation > 4;
  }

  /** Returns a bitmap in which each square of so many pixels a side has become one. */
  Bitmap develop(BufferedImage image, int square) {
    BufferedImage small = Shrinking.by(square, image);
    if (space != null) {
      toSrgb(Pixels.of(small), small.getWidth(), space);
    }
    return Bitmap.of(orientation > 1 ? upright(small) : small);
  }

  private static void toSrgb(int[] pixels, int width, ICC_ColorSpace space) {
    int bands = space.getNumComponents();
    WritableRaster from =
        Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, 1, bands, null);
    WritableRaster to = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, 1, 3, null);
    byte[] in = ((DataBufferByte) from.getDataBuffer()).getData();
    byte[] out = ((DataBufferByte) to.getDataBuffer()).getData();
    ICC_Profile[] profiles = {space.getProfile(), ICC_Profile.getInstance(ColorSpace.CS_sRGB)};
    ColorConvertOp convert = new ColorConvertOp(profiles, null);
    for (int row = 0; row < pixels.length; row += width) {
      for (int i = 0; i < in.length; i++) {
        int pixel = pixels[row + i / bands];
        int alpha = Math.max(1, pixel >>> 24);
        in[i] =
            (byte) Math.min(255, ((pixel >> (16 - i % bands * 8) & 255) * 255 + alpha / 2) / alpha);
      }
      convert.filter(from, to);
      for (int x = 0; x < width; x++) {
        int rgb = (out[3 * x] & 255) << 16 | (out[3 * x + 1] & 255) << 8 | (out[3 * x + 2] & 255);
        pixels[row + x] = Pixels.scaled(0xff000000 | rgb, pixels[row + x] >>> 24);
      }
    }
  }

  private BufferedImage upright(BufferedImage image) {
    int w = image.getWidth();
    int h = image.getHeight();
    BufferedImage upright = turns() ? Bitmap.blank(h, w) : Bitmap.blank(w, h);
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
          default -> new AffineTransform(0, -1, 1, 0, 0, w);
        },
        null);
    g.dispose();
    return upright;
  }
}
