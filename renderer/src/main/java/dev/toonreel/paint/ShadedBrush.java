package dev.toonreel.paint;

import dev.toonreel.art.Fill;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Paints a gradient, a pattern or a bitmap, asking it only for the pixels that a shape covers. */
final class ShadedBrush implements Brush {
  private static final ColorModel PREMULTIPLIED =
      new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();

  private final PaintContext colors;

  private ShadedBrush(PaintContext colors) {
    this.colors = colors;
  }

  /** Returns null for a paint that does not give premultiplied pixels, as all artwork's do. */
  static @Nullable ShadedBrush of(Fill fill, AffineTransform transform, Rectangle clip) {
    PaintContext colors =
        fill.paint()
            .createContext(PREMULTIPLIED, clip, fill.bounds(), transform, new RenderingHints(null));
    return colors.getColorModel().equals(PREMULTIPLIED) ? new ShadedBrush(colors) : null;
  }

  @Override
  public void paint(Cells cells, int columns, int[] pixels, int width) {
    int[] shares = new int[columns];
    int coverage = 0;
    int share = 0;
    int start = 0;
    int from = 0;
    for (int i = 0; i < cells.count; i++) {
      int at = Cells.pixelOf(cells.gathered[i]);
      int cell = Cells.cellOf(cells.gathered[i]);
      if (share == 0) {
        start = at;
      } else {
        Arrays.fill(shares, from - start, at - start, share);
      }
      coverage += cells.changes[cell];
      cells.changes[cell] = 0;
      share = Cells.share(coverage);
      from = at;
      if (share == 0 && at > start) {
        stretch(pixels, width, start, at - start, shares);
      }
    }
  }

  private void stretch(int[] pixels, int width, int start, int length, int[] shares) {
    int[] row =
        ((DataBufferInt) colors.getRaster(start % width, start / width, length, 1).getDataBuffer())
            .getData();
    for (int x = 0; x < length; x++) {
      int color =
          shares[x] == Cells.STEPS ? row[x] : Pixels.toward(0, Pixels.spread(row[x]), shares[x]);
      pixels[start + x] = color >>> 24 == 255 ? color : Pixels.over(color, pixels[start + x]);
    }
  }
}
