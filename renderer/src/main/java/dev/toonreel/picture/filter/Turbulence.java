package dev.toonreel.picture.filter;

import dev.toonreel.source.Digest;
import dev.toonreel.source.Digestible;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Perlin noise. The standard fixes its random numbers, so that a seed looks the same everywhere.
 */
public final class Turbulence implements Operation, Digestible {
  private static final int SIZE = 256;
  private static final int MODULUS = Integer.MAX_VALUE;

  /** The standard shifts all points by this, to keep them positive. */
  private static final int SHIFT = 4096;

  /** Further ones change no pixel. */
  private static final int MOST_OCTAVES = 9;

  private final double across;
  private final double down;
  private final int octaves;
  private final long seed;
  private final boolean fractal;
  private final @Nullable Rectangle2D tile;
  private final int[] shuffled = new int[SIZE];

  /** For each point of the lattice, the slope of each channel: x, then y. */
  private final double[][] slopes = new double[SIZE][8];

  /**
   * Makes noise of these frequencies.
   *
   * @param tile a box whose opposite edges are to match, if any
   */
  public Turbulence(
      double across,
      double down,
      int octaves,
      long seed,
      boolean fractal,
      @Nullable Rectangle2D tile) {
    this.across = tile == null ? across : fitted(across, tile.getWidth());
    this.down = tile == null ? down : fitted(down, tile.getHeight());
    this.octaves = Math.min(MOST_OCTAVES, octaves);
    this.seed = seed;
    this.fractal = fractal;
    this.tile = tile;
    long start = Math.min(MODULUS - 1, seed > 0 ? seed : 1 - seed % (MODULUS - 1));
    PrimitiveIterator.OfLong random =
        LongStream.iterate(start, state -> state * 16807 % MODULUS).skip(1).iterator();
    for (int channel = 0; channel < 4; channel++) {
      for (double[] slope : slopes) {
        double x = (double) (random.nextLong() % (2 * SIZE) - SIZE);
        double y = (double) (random.nextLong() % (2 * SIZE) - SIZE);
        double length = Math.max(1, Math.hypot(x, y));
        slope[2 * channel] = x / length;
        slope[2 * channel + 1] = y / length;
      }
    }
    Arrays.setAll(shuffled, i -> i);
    for (int i = SIZE - 1; i > 0; i--) {
      int other = (int) (random.nextLong() % SIZE);
      int held = shuffled[i];
      shuffled[i] = shuffled[other];
      shuffled[other] = held;
    }
  }

  /** Returns the nearest frequency of which a whole number of waves fit a length. */
  private static double fitted(double frequency, double length) {
    double low = Math.floor(frequency * length) / length;
    double high = Math.ceil(frequency * length) / length;
    return frequency / low < high / frequency ? low : high;
  }

  @Override
  public Plate apply(Lattice grid, List<Plate> inputs) {
    return Plate.of(
        grid.size(),
        (colour, i) -> {
          Arrays.fill(colour, fractal ? 0.5 : 0);
          for (int octave = 0; octave < octaves; octave++) {
            add(colour, grid.x(i % grid.width()), grid.y(i / grid.width()), 1 << octave);
          }
        });
  }

  private void add(double[] colour, double x, double y, int finer) {
    double u = x * across * finer + SHIFT;
    double v = y * down * finer + SHIFT;
    long column = (long) Math.floor(u);
    long row = (long) Math.floor(v);
    u -= Math.floor(u);
    v -= Math.floor(v);
    double[] topLeft = slope(column, row, finer);
    double[] topRight = slope(column + 1, row, finer);
    double[] bottomLeft = slope(column, row + 1, finer);
    double[] bottomRight = slope(column + 1, row + 1, finer);
    for (int at = 0; at < 8; at += 2) {
      double top =
          eased(
              u,
              topLeft[at] * u + topLeft[at + 1] * v,
              topRight[at] * (u - 1) + topRight[at + 1] * v);
      double bottom =
          eased(
              u,
              bottomLeft[at] * u + bottomLeft[at + 1] * (v - 1),
              bottomRight[at] * (u - 1) + bottomRight[at + 1] * (v - 1));
      double noise = eased(v, top, bottom) / finer;
      colour[at / 2] += fractal ? noise / 2 : Math.abs(noise);
    }
  }

  private double[] slope(long column, long row, int finer) {
    long x =
        tile == null
            ? column
            : wrapped(column, tile.getX() * across, tile.getWidth() * across, finer);
    long y = tile == null ? row : wrapped(row, tile.getY() * down, tile.getHeight() * down, finer);
    return slopes[shuffled[(int) ((shuffled[(int) (x & (SIZE - 1))] + y) & (SIZE - 1))]];
  }

  private static long wrapped(long at, double start, double waves, int finer) {
    long period = Math.round(waves) * finer;
    return at >= SHIFT + (long) Math.floor(start) * finer + period ? at - period : at;
  }

  private static double eased(double share, double from, double to) {
    return from + share * share * (3 - 2 * share) * (to - from);
  }

  @Override
  public void addTo(Digest digest) {
    digest.addAll(across, down, octaves, seed, fractal, tile);
  }
}
