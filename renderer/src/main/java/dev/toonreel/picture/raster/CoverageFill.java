package dev.toonreel.picture.raster;

import dev.toonreel.source.Blocks;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;

/**
 * Fills stencils straight into an array of pixels. Not thread-safe.
 *
 * <p>A pixel's coverage is the exact area of the stencil within it. The gain over Java2D comes from
 * crossing each row once instead of eight times, and from making no masks: only the pixels that an
 * edge touches are blended, and the runs between them are filled at once.
 */
final class CoverageFill {
  /** Steps from the clip that fixed point can hold with room to spare. */
  private static final int FARTHEST = 1 << 28;

  private final Cells cells = new Cells();

  /** The stencil's edges in steps from the clip's corner, and the box around them. */
  private int[] points = new int[1 << 12];

  private int left;
  private int top;
  private int right;
  private int bottom;

  /**
   * Fills a stencil, or returns false and paints nothing if it cannot.
   *
   * @param clip within the picture
   */
  boolean fill(
      Stencil stencil,
      AffineTransform transform,
      Brush brush,
      int[] pixels,
      int width,
      Rectangle clip) {
    if (stencil == Stencil.NONE) {
      return false;
    }
    place(stencil, transform, clip);
    if (Math.min(left, top) < -FARTHEST || Math.max(right, bottom) > FARTHEST) {
      return false;
    }
    int x = Math.max(0, left >> Cells.STEP_BITS);
    int columns = Math.min(clip.width, (right >> Cells.STEP_BITS) + 1) - x;
    int end = Math.min(clip.height, (bottom >> Cells.STEP_BITS) + 1);
    for (int y = Math.max(0, top >> Cells.STEP_BITS); y < end && columns > 0; ) {
      int rows = cells.start(columns, end - y);
      trace(stencil.edges.length, x << Cells.STEP_BITS, y << Cells.STEP_BITS);
      cells.gather(rows, (clip.y + y) * width + clip.x + x, width);
      brush.paint(cells, columns, pixels, width);
      y += rows;
    }
    return true;
  }

  /** Adds the box of the last fill, which is tight however the shape is turned. */
  void addTo(Blocks blocks, Rectangle clip) {
    blocks.add(
        clip.x + (left >> Cells.STEP_BITS),
        clip.y + (top >> Cells.STEP_BITS),
        clip.x + (right >> Cells.STEP_BITS) + 1,
        clip.y + (bottom >> Cells.STEP_BITS) + 1);
  }

  private void place(Stencil stencil, AffineTransform t, Rectangle clip) {
    float[] edges = stencil.edges;
    if (points.length < edges.length) {
      points = new int[2 * edges.length];
    }
    int[] placed = points;
    double unit = stencil.unit * Cells.STEPS;
    double xx = t.getScaleX() * unit;
    double xy = t.getShearX() * unit;
    double yx = t.getShearY() * unit;
    double yy = t.getScaleY() * unit;
    double originX = t.getScaleX() * stencil.x + t.getShearX() * stencil.y + t.getTranslateX();
    double originY = t.getShearY() * stencil.x + t.getScaleY() * stencil.y + t.getTranslateY();
    double dx = (originX - clip.x) * Cells.STEPS + 0.5;
    double dy = (originY - clip.y) * Cells.STEPS + 0.5;
    int leastX = Integer.MAX_VALUE;
    int leastY = Integer.MAX_VALUE;
    int mostX = Integer.MIN_VALUE;
    int mostY = Integer.MIN_VALUE;
    for (int i = 0; i < edges.length; i += 2) {
      int x = (int) (xx * edges[i] + xy * edges[i + 1] + dx);
      int y = (int) (yx * edges[i] + yy * edges[i + 1] + dy);
      placed[i] = x;
      placed[i + 1] = y;
      leastX = Math.min(leastX, x);
      leastY = Math.min(leastY, y);
      mostX = Math.max(mostX, x);
      mostY = Math.max(mostY, y);
    }
    left = leastX;
    top = leastY;
    right = mostX;
    bottom = mostY;
  }

  private void trace(int length, int x, int y) {
    int[] p = points;
    for (int i = 0; i < length; i += 4) {
      cells.add(p[i] - x, p[i + 1] - y, p[i + 2] - x, p[i + 3] - y);
    }
  }
}
