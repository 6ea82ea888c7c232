package dev.toonreel.picture.raster;

import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Matte;
import dev.toonreel.picture.drawing.Pixels;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Paints a clipped, masked or faded group on clear sheets, and lays those on a surface. */
record Sheets(Composite layer, Matte matte, AffineTransform transform, Detail detail) {
  /** A larger group is painted in bands, or each thread would need two more whole pictures. */
  private static final int MOST_PIXELS = 1 << 18;

  /** Paints the group on an area of a surface's pixels. */
  void layOn(Surface surface, Rectangle area) {
    if (area.isEmpty()) {
      return;
    }
    int rows = MOST_PIXELS / area.width;
    for (int y = 0; y < area.height; y += rows) {
      layBand(
          surface, new Rectangle(area.x, area.y + y, area.width, Math.min(rows, area.height - y)));
    }
  }

  private void layBand(Surface surface, Rectangle band) {
    AffineTransform toSheet = AffineTransform.getTranslateInstance(-band.x, -band.y);
    toSheet.concatenate(transform);
    int[] sheet = sheet(band, on -> layer.content().forEach(each -> on.draw(each, toSheet)));
    matte.thin(sheet, drawing -> sheet(band, on -> on.draw(drawing, toSheet)));
    for (int y = 0; y < band.height; y++) {
      Pixels.lay(
          sheet,
          y * band.width,
          surface.pixels(),
          (band.y + y) * surface.width() + band.x,
          band.width);
    }
  }

  /** Returns the pixels of a clear sheet as large as a band, once it is painted. */
  private int[] sheet(Rectangle band, Consumer<Surface> painter) {
    BufferedImage clear =
        new BufferedImage(band.width, band.height, BufferedImage.TYPE_INT_ARGB_PRE);
    try (Surface sheet = new Surface(clear, detail, true)) {
      painter.accept(sheet);
      return sheet.pixels();
    }
  }
}
