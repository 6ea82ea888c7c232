package dev.toonreel.picture.filter;

import java.util.List;

/** Thickens or thins all shapes by these radii. */
public record Morphology(boolean thickens, double across, double down) implements Operation {
  @Override
  public Plate apply(Lattice grid, List<Plate> inputs) {
    return Sweep.both(
        inputs.get(0),
        grid,
        new Extreme(thickens, (int) Math.min(grid.width(), Math.round(across * grid.across()))),
        new Extreme(thickens, (int) Math.min(grid.height(), Math.round(down * grid.down()))));
  }

  @Override
  public double reach() {
    return Math.max(across, down);
  }

  /** Takes the most or the least within a margin. The span that is covered doubles in each pass. */
  private record Extreme(boolean most, int margin) implements Sweep {
    @Override
    public float[] run(float[] line, float[] spare) {
      int span = 2 * margin + 1;
      for (int covered = 1; covered < span; covered *= 2) {
        int step = Math.min(covered, span - covered);
        for (int i = 0; i + step < line.length; i++) {
          line[i] = (line[i + step] > line[i]) == most ? line[i + step] : line[i];
        }
      }
      System.arraycopy(line, 0, spare, margin, line.length - margin);
      return spare;
    }
  }
}
