package dev.toonreel.picture.filter;

import java.util.List;

/** A Gaussian blur, with these deviations. */
public record Blur(double across, double down) implements Operation {
  @Override
  public Plate apply(Lattice grid, List<Plate> inputs) {
    return Sweep.both(
        inputs.get(0), grid, sweep(across * grid.across()), sweep(down * grid.down()));
  }

  @Override
  public double reach() {
    return 3 * softness();
  }

  @Override
  public double softness() {
    return Math.max(across, down);
  }

  private static Sweep sweep(double deviation) {
    // The standard's width, at which three boxes come within 3% of the bell.
    int box = (int) (Math.min(deviation, 1000) * 0.75 * Math.sqrt(2 * Math.PI) + 0.5);
    return deviation < 2 ? new Bell(deviation) : new ThreeBoxes(box);
  }

  private record ThreeBoxes(int size) implements Sweep {
    @Override
    public int margin() {
      return 2 * size;
    }

    @Override
    public float[] run(float[] line, float[] spare) {
      box(line, spare, size / 2, (size - 1) / 2);
      box(spare, line, (size - 1) / 2, size / 2);
      box(line, spare, size / 2, size / 2);
      return spare;
    }

    private static void box(float[] from, float[] to, int before, int after) {
      double share = 1.0 / (before + after + 1);
      double sum = 0;
      for (int i = -after; i < from.length; i++) {
        sum +=
            (i + after < from.length ? from[i + after] : 0)
                - (double) (i > before ? from[i - before - 1] : 0);
        if (i >= 0) {
          to[i] = (float) (sum * share);
        }
      }
    }
  }

  private static final class Bell implements Sweep {
    private final float[] weights;

    Bell(double deviation) {
      weights = new float[2 * (int) Math.round(3 * deviation) + 1];
      float sum = 0;
      for (int i = 0; i < weights.length; i++) {
        double off = i == margin() ? 0 : (i - margin()) / deviation;
        weights[i] = (float) Math.exp(-off * off / 2);
        sum += weights[i];
      }
      for (int i = 0; i < weights.length; i++) {
        weights[i] /= sum;
      }
    }

    @Override
    public int margin() {
      return weights.length / 2;
    }

    @Override
    public float[] run(float[] line, float[] spare) {
      for (int first = 0; first + weights.length <= line.length; first++) {
        float sum = 0;
        for (int i = 0; i < weights.length; i++) {
          sum += weights[i] * line[first + i];
        }
        spare[first + margin()] = sum;
      }
      return spare;
    }
  }
}
