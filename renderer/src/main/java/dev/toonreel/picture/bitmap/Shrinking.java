package dev.toonreel.picture.bitmap;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Pixels;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;

/** Averages squares of pixels, a strip at a time, so that no second copy of a photo is made. */
final class Shrinking {
  private Shrinking() {}

  /** Returns a new premultiplied image, with a pixel for each square of so many a side. */
  static BufferedImage by(int square, BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    BufferedImage small =
        Bitmap.blank((width + square - 1) / square, (height + square - 1) / square);
    int rows = square == 1 ? height : Math.min(square, height);
    BufferedImage strip = square == 1 ? small : Bitmap.blank(width, rows);
    Graphics2D g = strip.createGraphics();
    g.setComposite(AlphaComposite.Src);
    for (int top = 0; top < height; top += rows) {
      int count = Math.min(rows, height - top);
      g.drawImage(image.getSubimage(0, top, width, count), 0, 0, null);
      if (square > 1) {
        average(
            Pixels.of(strip),
            width,
            count,
            square,
            Pixels.of(small),
            top / square * small.getWidth());
      }
    }
    g.dispose();
    return small;
  }

  private static void average(
      int[] strip, int width, int rows, int square, int[] small, int first) {
    for (int left = 0, at = first; left < width; left += square, at++) {
      int right = Math.min(width, left + square);
      int count = rows * (right - left);
      // Two channels to a sum, 32 bits each, which the largest picture just fits.
      long alphaGreen = 0;
      long redBlue = 0;
      for (int row = 0; row < rows * width; row += width) {
        for (int x = left; x < right; x++) {
          int pixel = strip[row + x];
          alphaGreen += (long) (pixel >>> 24) << 32 | (pixel >> 8 & 255);
          redBlue += (long) (pixel >> 16 & 255) << 32 | (pixel & 255);
        }
      }
      small[at] =
          mean(alphaGreen >>> 32, count) << 24
              | mean(redBlue >>> 32, count) << 16
              | mean(alphaGreen & 0xffffffffL, count) << 8
              | mean(redBlue & 0xffffffffL, count);
    }
  }

  private static int mean(long sum, int count) {
    return (int) ((sum + count / 2) / count);
  }
}
