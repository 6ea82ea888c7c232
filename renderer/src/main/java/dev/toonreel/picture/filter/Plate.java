package dev.toonreel.picture.filter;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Pixels;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;

/**
 * A picture between two steps of a filter: red, green, blue and alpha, premultiplied, from 0 to 1.
 * Eight bits would band in linear light. Its planes never change, so plates may share them.
 */
public final class Plate {
  static final int ALPHA = 3;

  private static final int SHADES = 4096;
  private static final float[] TO_LINEAR = curve(Plate::linear);
  private static final float[] TO_SRGB =
      curve(v -> v <= 0.0031308 ? 12.92 * v : 1.055 * Math.pow(v, 1 / 2.4) - 0.055);

  private final float[][] planes = new float[4][];

  /** Makes a plate from the plane for each channel. */
  Plate(IntFunction<float[]> plane) {
    Arrays.setAll(planes, plane);
  }

  static double linear(double srgb) {
    return srgb <= 0.04045 ? srgb / 12.92 : Math.pow((srgb + 0.055) / 1.055, 2.4);
  }

  private static float[] curve(DoubleUnaryOperator function) {
    float[] curve = new float[SHADES + 2];
    for (int i = 0; i < curve.length; i++) {
      curve[i] = (float) function.applyAsDouble(Math.min(1, (double) i / SHADES));
    }
    return curve;
  }

  static Plate clear(Lattice grid) {
    float[] none = new float[grid.size()];
    return new Plate(channel -> none);
  }

  static Plate painted(Lattice grid, Consumer<Graphics2D> painter) {
    int[] pixels = Bitmap.render(grid.window(), grid.width(), grid.height(), painter).pixels();
    return new Plate(
        channel -> {
          int shift = channel == ALPHA ? 24 : 16 - 8 * channel;
          float[] plane = new float[pixels.length];
          for (int i = 0; i < plane.length; i++) {
            plane[i] = (pixels[i] >> shift & 255) * (1 / 255f);
          }
          return plane;
        });
  }

  /** Makes a plate pixel by pixel; {@code shade} fills in the straight colour at an index. */
  static Plate of(int size, ObjIntConsumer<double[]> shade) {
    Plate plate = new Plate(channel -> new float[size]);
    double[] colour = new double[4];
    for (int i = 0; i < size; i++) {
      shade.accept(colour, i);
      float alpha = level(colour[ALPHA]);
      plate.planes[ALPHA][i] = alpha;
      for (int channel = 0; channel < ALPHA; channel++) {
        plate.planes[channel][i] = alpha * level(colour[channel]);
      }
    }
    return plate;
  }

  /** Returns a value held from 0 to 1; what is no number is 0. */
  static float level(double value) {
    return value > 0 ? (value < 1 ? (float) value : 1) : 0;
  }

  float[] plane(int channel) {
    return planes[channel];
  }

  /** Gives the straight colour at an index. */
  void read(int index, double[] colour) {
    colour[ALPHA] = planes[ALPHA][index];
    double factor = colour[ALPHA] > 1e-6 ? 1 / colour[ALPHA] : 0;
    for (int channel = 0; channel < ALPHA; channel++) {
      colour[channel] = level(planes[channel][index] * factor);
    }
  }

  /** Returns a plate in which each straight colour has been changed. */
  Plate mapPixels(ObjIntConsumer<double[]> change) {
    return of(
        planes[ALPHA].length,
        (colour, i) -> {
          read(i, colour);
          change.accept(colour, i);
        });
  }

  /** Changes each plane. Those of a silhouette's colours are one, and are changed once. */
  Plate mapPlanes(UnaryOperator<float[]> change) {
    IdentityHashMap<float[], float[]> done = new IdentityHashMap<>();
    return new Plate(channel -> done.computeIfAbsent(planes[channel], change));
  }

  /** Returns its shape, in black. */
  Plate silhouette() {
    float[] none = new float[planes[ALPHA].length];
    return new Plate(channel -> channel == ALPHA ? planes[ALPHA] : none);
  }

  /** Returns it taken from sRGB to linear light, or back. */
  Plate converted(boolean toLinear) {
    float[] curve = toLinear ? TO_LINEAR : TO_SRGB;
    float[] alpha = planes[ALPHA];
    return mapPlanes(
        plane -> {
          if (plane == alpha) {
            return alpha;
          }
          float[] out = new float[plane.length];
          for (int i = 0; i < out.length; i++) {
            if (plane[i] > 0 && alpha[i] > 0) {
              float place = level(plane[i] / alpha[i]) * SHADES;
              int shade = (int) place;
              out[i] =
                  alpha[i] * (curve[shade] + (place - shade) * (curve[shade + 1] - curve[shade]));
            }
          }
          return out;
        });
  }

  /** Returns a box of its pixels, moved so far; the rest is clear. */
  Plate moved(Lattice grid, Rectangle box, int right, int down) {
    Rectangle kept = box.intersection(new Rectangle(-right, -down, grid.width(), grid.height()));
    return mapPlanes(
        plane -> {
          float[] out = new float[plane.length];
          for (int y = kept.y; !kept.isEmpty() && y < kept.y + kept.height; y++) {
            int from = y * grid.width() + kept.x;
            System.arraycopy(plane, from, out, from + down * grid.width() + right, kept.width);
          }
          return out;
        });
  }

  Bitmap bitmap(Lattice grid) {
    BufferedImage image = Bitmap.blank(grid.width(), grid.height());
    int[] pixels = Pixels.of(image);
    for (int i = 0; i < pixels.length; i++) {
      int alpha = (int) (255 * level(planes[ALPHA][i]) + 0.5f);
      int pixel = alpha;
      for (int channel = 0; alpha > 0 && channel < ALPHA; channel++) {
        pixel = pixel << 8 | Math.min(alpha, (int) (255 * level(planes[channel][i]) + 0.5f));
      }
      pixels[i] = pixel;
    }
    return Bitmap.of(image);
  }
}
