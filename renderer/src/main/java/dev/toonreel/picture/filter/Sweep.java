package dev.toonreel.picture.filter;

import java.util.Arrays;

/** One half of an operation that is done along the rows, and then along the columns. */
interface Sweep {
  /** Returns how many clear pixels a line needs at each end. */
  int margin();

  /** Changes a line that has its margins, and returns it; both arrays may be written over. */
  float[] run(float[] line, float[] spare);

  static Plate both(Plate plate, Lattice grid, Sweep across, Sweep down) {
    return plate.mapPlanes(
        plane -> down.turning(across.turning(plane, grid.width()), grid.height()));
  }

  /** Returns the changed rows as columns, so that the second half can read along rows too. */
  private float[] turning(float[] plane, int width) {
    int height = plane.length / width;
    int margin = margin();
    float[] turned = new float[plane.length];
    float[] line = new float[width + 2 * margin];
    float[] spare = new float[line.length];
    float[] clear = new float[width];
    for (int y = 0; y < height; y++) {
      if (!Arrays.equals(plane, y * width, (y + 1) * width, clear, 0, width)) {
        Arrays.fill(line, 0);
        System.arraycopy(plane, y * width, line, margin, width);
        float[] done = run(line, spare);
        for (int x = 0; x < width; x++) {
          turned[x * height + y] = done[margin + x];
        }
      }
    }
    return turned;
  }
}
