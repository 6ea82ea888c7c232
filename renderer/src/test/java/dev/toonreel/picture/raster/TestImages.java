package dev.toonreel.picture.raster;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** What the painter's tests share. */
public final class TestImages {
  private TestImages() {}

  public static int[] pixels(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  /** Returns the peak signal-to-noise ratio in decibels, with alpha if the pictures have it. */
  public static double psnr(BufferedImage one, BufferedImage other) {
    int channels = one.getColorModel().getNumComponents();
    int[] a = pixels(one);
    int[] b = pixels(other);
    double squares = 0;
    for (int i = 0; i < a.length; i++) {
      for (int shift = 0; shift < 8 * channels; shift += 8) {
        int error = (a[i] >> shift & 255) - (b[i] >> shift & 255);
        squares += error * error;
      }
    }
    return 10 * Math.log10(255.0 * 255 * a.length * channels / squares);
  }
}
