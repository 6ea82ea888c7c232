package dev.toonreel.picture.raster;

import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Shader;
import java.awt.geom.AffineTransform;

/**
 * Paints a gradient, a pattern or a bitmap, asking it only for the pixels that a shape covers. Not
 * thread-safe.
 */
final class ShadedBrush implements Brush {
  private final Shader.Rows rows;
  private final boolean opaque;
  private final int[] colors;

  /** Makes a brush; {@code row} is room for a row of the picture, which it may overwrite. */
  ShadedBrush(Shader shader, AffineTransform transform, int[] row) {
    rows = shader.rows(transform);
    opaque = shader.isOpaque();
    colors = row;
  }

  @Override
  public void paint(Cells cells, int columns, int[] pixels, int width) {
    int coverage = 0;
    int first = 0;
    for (int i = 0; i < cells.count; i++) {
      coverage += cells.changes[Cells.cellOf(cells.gathered[i])];
      if (coverage == 0) {
        stretch(cells, first, i, pixels, width);
        first = i + 1;
      }
    }
  }

  /** Paints from one gathered pixel up to another, which is the first that is not covered. */
  private void stretch(Cells cells, int first, int last, int[] pixels, int width) {
    long[] entries = cells.gathered;
    int start = Cells.pixelOf(entries[first]);
    int y = start / width;
    rows.read(start - y * width, y, colors, Cells.pixelOf(entries[last]) - start);
    int coverage = 0;
    for (int i = first; i < last; i++) {
      int cell = Cells.cellOf(entries[i]);
      coverage += cells.changes[cell];
      cells.changes[cell] = 0;
      int from = Cells.pixelOf(entries[i]);
      int count = Cells.pixelOf(entries[i + 1]) - from;
      lay(from - start, pixels, from, count, Cells.share(coverage));
    }
    cells.changes[Cells.cellOf(entries[last])] = 0;
  }

  private void lay(int first, int[] pixels, int to, int count, int share) {
    if (opaque && share == Cells.STEPS) {
      System.arraycopy(colors, first, pixels, to, count);
    } else if (share == Cells.STEPS) {
      Pixels.lay(colors, first, pixels, to, count);
    } else {
      for (int i = 0; i < count; i++) {
        int faint = Pixels.toward(0, Pixels.spread(colors[first + i]), share);
        pixels[to + i] = Pixels.over(faint, pixels[to + i]);
      }
    }
  }
}
