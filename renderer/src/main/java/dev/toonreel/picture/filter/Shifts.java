package dev.toonreel.picture.filter;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The operations that take each pixel from somewhere else. */
public final class Shifts {
  private Shifts() {}

  /** Moves its input. */
  public record Offset(double dx, double dy) implements Operation {
    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      return inputs
          .get(0)
          .moved(
              grid,
              new Rectangle(grid.width(), grid.height()),
              (int) Math.round(Boxes.clamp(dx * grid.across(), -grid.width(), grid.width())),
              (int) Math.round(Boxes.clamp(dy * grid.down(), -grid.height(), grid.height())));
    }

    @Override
    public double reach() {
      return Math.abs(dx) + Math.abs(dy);
    }
  }

  /** Repeats one box of its input. */
  public record Tiling(Rectangle2D tile) implements Operation {
    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      Rectangle box = grid.pixels(tile);
      if (box.isEmpty()) {
        return Plate.clear(grid);
      }
      return gathered(
          inputs.get(0),
          grid,
          i -> {
            int column =
                grid.column(within(grid.x(i % grid.width()), tile.getX(), tile.getWidth()));
            int row = grid.row(within(grid.y(i / grid.width()), tile.getY(), tile.getHeight()));
            // A pixel that the tile only grazes was cut off with the rest, and would show as a
            // seam.
            return (int)
                (Boxes.clamp(row, box.y, box.getMaxY() - 1) * grid.width()
                    + Boxes.clamp(column, box.x, box.getMaxX() - 1));
          });
    }

    private static double within(double at, double start, double length) {
      return at - Math.floor((at - start) / length) * length;
    }

    /** The tile may be out of sight, far from the pixels that show it. */
    @Override
    public boolean needsWhole() {
      return true;
    }
  }

  /** Pushes its first input about, by two channels of its second and at most half a scale. */
  public record Displacement(double across, double down, int channelX, int channelY)
      implements Operation {
    @Override
    public Plate apply(Lattice grid, List<Plate> inputs) {
      double[] map = new double[4];
      return gathered(
          inputs.get(0),
          grid,
          i -> {
            inputs.get(1).read(i, map);
            int column = grid.column(grid.x(i % grid.width()) + across * (map[channelX] - 0.5));
            int row = grid.row(grid.y(i / grid.width()) + down * (map[channelY] - 0.5));
            return column < 0 || column >= grid.width() || row < 0 || row >= grid.height()
                ? -1
                : row * grid.width() + column;
          });
    }

    @Override
    public double reach() {
      return Math.max(Math.abs(across), Math.abs(down)) / 2;
    }
  }

  /** Returns the pixels at the indices that {@code from} gives; a negative one is clear. */
  private static Plate gathered(Plate plate, Lattice grid, IntUnaryOperator from) {
    int[] indices = new int[grid.size()];
    Arrays.setAll(indices, from);
    return plate.mapPlanes(
        plane -> {
          float[] out = new float[plane.length];
          for (int i = 0; i < out.length; i++) {
            out[i] = indices[i] < 0 ? 0 : plane[indices[i]];
          }
          return out;
        });
  }
}
