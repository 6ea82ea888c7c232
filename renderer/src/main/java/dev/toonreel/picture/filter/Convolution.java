package dev.toonreel.picture.filter;

import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;

/**
 * Mixes each pixel with its neighbours.
 *
 * @param kernel the weights, already divided, as the file lists them: by rows, and turned about
 * @param cells the neighbours that they weigh, as seen from the pixel
 */
public record Convolution(
    List<Double> kernel, Rectangle cells, double bias, Beyond beyond, boolean keepsAlpha)
    implements Operation {
  /** What lies past the edge. */
  public enum Beyond {
    DUPLICATE,
    WRAP,
    NONE
  }

  @Override
  public Plate apply(Lattice grid, List<Plate> inputs) {
    Plate given = inputs.get(0);
    Plate source = keepsAlpha ? given.mapPixels((colour, i) -> colour[Plate.ALPHA] = 1) : given;
    Plate sums = source.mapPlanes(plane -> sums(plane, grid));
    return Plate.of(
        grid.size(),
        (colour, i) -> {
          double alpha =
              keepsAlpha
                  ? given.plane(Plate.ALPHA)[i]
                  : Plate.level(sums.plane(Plate.ALPHA)[i] + bias);
          for (int channel = 0; channel < Plate.ALPHA; channel++) {
            colour[channel] = sums.plane(channel)[i] / (keepsAlpha ? 1 : alpha) + bias;
          }
          colour[Plate.ALPHA] = alpha;
        });
  }

  private float[] sums(float[] plane, Lattice grid) {
    float[] out = new float[plane.length];
    int[] columns = new int[grid.width()];
    for (int cell = 0; cell < kernel.size(); cell++) {
      float weight = kernel.get(kernel.size() - 1 - cell).floatValue();
      int right = cells.x + cell % cells.width;
      Arrays.setAll(columns, x -> inside(x + right, grid.width()));
      for (int y = 0; y < grid.height(); y++) {
        int row = inside(y + cells.y + cell / cells.width, grid.height());
        for (int x = 0; row >= 0 && x < columns.length; x++) {
          out[y * columns.length + x] +=
              columns[x] < 0 ? 0 : weight * plane[row * columns.length + columns[x]];
        }
      }
    }
    return out;
  }

  private int inside(int at, int size) {
    return switch (beyond) {
      case DUPLICATE -> Math.max(0, Math.min(size - 1, at));
      case WRAP -> Math.floorMod(at, size);
      case NONE -> at < size ? at : -1;
    };
  }

  @Override
  public boolean countsPixels() {
    return true;
  }
}
