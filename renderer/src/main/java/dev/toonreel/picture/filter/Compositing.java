package dev.toonreel.picture.filter;

import dev.toonreel.picture.drawing.Drawing;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;

/** The operations that make a picture of their own, or put several together. */
public final class Compositing {
  private Compositing() {}

  /** The operations that have no settings. */
  public enum Plain implements Operation {
    UNCHANGED,
    CLEAR,
    /** Lays each input on those before it. */
    MERGE;

    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      return switch (this) {
        case UNCHANGED -> inputs.get(0);
        case CLEAR -> Plate.clear(grid);
        case MERGE ->
            inputs.stream()
                .reduce((below, top) -> Rule.OVER.apply(grid, List.of(top, below)))
                .orElseGet(() -> Plate.clear(grid));
      };
    }
  }

  /** Porter and Duff's rules: each input counts for a share that follows from the other's alpha. */
  public enum Rule implements Operation {
    OVER(1, 0, 1, -1),
    IN(0, 1, 0, 0),
    OUT(1, -1, 0, 0),
    ATOP(0, 1, 1, -1),
    XOR(1, -1, 1, -1),
    LIGHTER(1, 0, 1, 0);

    private final float first;
    private final float firstByAlpha;
    private final float second;
    private final float secondByAlpha;

    Rule(float first, float firstByAlpha, float second, float secondByAlpha) {
      this.first = first;
      this.firstByAlpha = firstByAlpha;
      this.second = second;
      this.secondByAlpha = secondByAlpha;
    }

    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      float[] topAlpha = inputs.get(0).plane(Plate.ALPHA);
      float[] belowAlpha = inputs.get(1).plane(Plate.ALPHA);
      return new Plate(
          channel -> {
            float[] top = inputs.get(0).plane(channel);
            float[] below = inputs.get(1).plane(channel);
            float[] out = new float[top.length];
            for (int i = 0; i < out.length; i++) {
              float sum =
                  top[i] * (first + firstByAlpha * belowAlpha[i])
                      + below[i] * (second + secondByAlpha * topAlpha[i]);
              out[i] = sum < 1 ? sum : 1;
            }
            return out;
          });
    }
  }

  /** Adds up the product of two inputs, each of them, and a constant. */
  public record Arithmetic(double product, double first, double second, double constant)
      implements Operation {
    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      float[] alpha = plane(inputs, Plate.ALPHA);
      return new Plate(
          channel -> {
            float[] out = channel == Plate.ALPHA ? alpha : plane(inputs, channel);
            for (int i = 0; i < out.length; i++) {
              out[i] = out[i] < alpha[i] ? out[i] : alpha[i];
            }
            return out;
          });
    }

    private float[] plane(List<Plate> inputs, int channel) {
      float[] a = inputs.get(0).plane(channel);
      float[] b = inputs.get(1).plane(channel);
      float[] out = new float[a.length];
      for (int i = 0; i < out.length; i++) {
        out[i] = Plate.level(product * a[i] * b[i] + first * a[i] + second * b[i] + constant);
      }
      return out;
    }
  }

  /** Fills all with one colour; it is an sRGB step. */
  public record Flood(Color color) implements Operation {
    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      float[] levels = color.getRGBComponents(null);
      return new Plate(
          channel -> {
            float[] plane = new float[grid.size()];
            Arrays.fill(
                plane,
                channel == Plate.ALPHA ? levels[channel] : levels[channel] * levels[Plate.ALPHA]);
            return plane;
          });
    }
  }

  /** Paints a drawing that is given in user space; it is an sRGB step. */
  public record Showing(Drawing drawing) implements Operation {
    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      return Plate.painted(grid, drawing::paint);
    }
  }
}
