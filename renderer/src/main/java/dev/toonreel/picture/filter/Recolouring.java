package dev.toonreel.picture.filter;

import dev.toonreel.source.Digest;
import dev.toonreel.source.Digestible;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** The operations that change each colour by itself. */
public final class Recolouring {
  private static final double[] LUMINANCE = {0.213, 0.715, 0.072};

  /** What a quarter turn of hue adds to each channel, by rows. */
  private static final double[] QUARTER_TURN = {
    -0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072
  };

  private Recolouring() {}

  /** Returns a matrix of four rows, each a factor for every channel and then a constant. */
  public static Operation matrix(double... m) {
    return new Matrix(m);
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
  private record Matrix(double[] m) implements Operation, Digestible {
    @Override
    public void addTo(Digest digest) {
      Arrays.stream(m).forEach(digest::add);
    }

    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      return inputs
          .get(0)
          .mapPixels(
              (colour, i) -> {
                double r = colour[0];
                double g = colour[1];
                double b = colour[2];
                double a = colour[3];
                for (int row = 0; row < 20; row += 5) {
                  colour[row / 5] =
                      m[row] * r + m[row + 1] * g + m[row + 2] * b + m[row + 3] * a + m[row + 4];
                }
              });
    }
  }

  /** Returns a matrix for the colours alone, from the factor at each of its nine places. */
  public static Operation mixing(IntToDoubleFunction factor) {
    double[] m = new double[20];
    for (int i = 0; i < 9; i++) {
      m[i / 3 * 5 + i % 3] = factor.applyAsDouble(i);
    }
    m[18] = 1;
    return matrix(m);
  }

  /** Scales the saturation and turns the hue. */
  public static Operation tint(double saturation, double degrees) {
    double along = saturation * Math.cos(Math.toRadians(degrees));
    double aside = saturation * Math.sin(Math.toRadians(degrees));
    return mixing(
        i -> LUMINANCE[i % 3] * (1 - along) + (i % 4 == 0 ? along : 0) + aside * QUARTER_TURN[i]);
  }

  /** Passes red, green, blue and alpha each through a curve of its own. */
  public static Operation curves(List<DoubleUnaryOperator> curves) {
    return new ChannelCurves(curves);
  }

  private record ChannelCurves(List<DoubleUnaryOperator> curves) implements Operation, Digestible {
    /** Sixteen for each level that a picture can show. */
    private static final double SAMPLES = 4096;

    @Override
    public void addTo(Digest digest) {
      for (int i = 0; i <= SAMPLES; i++) {
        for (DoubleUnaryOperator curve : curves) {
          digest.add(curve.applyAsDouble(i / SAMPLES));
        }
      }
    }

    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      return inputs
          .get(0)
          .mapPixels(
              (colour, i) -> {
                for (int channel = 0; channel < 4; channel++) {
                  colour[channel] = curves.get(channel).applyAsDouble(colour[channel]);
                }
              });
    }
  }
}
