package dev.toonreel.picture.drawing;

import java.awt.PaintContext;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** Hands Java2D the pixels of a shader that it asks for. */
final class ShaderContext implements PaintContext {
  private static final ColorModel MODEL = Bitmap.blank(1, 1).getColorModel();

  private final Shader.Rows rows;
  private WritableRaster raster = MODEL.createCompatibleWritableRaster(1, 1);

  ShaderContext(Shader.Rows rows) {
    this.rows = rows;
  }

  @Override
  public Raster getRaster(int left, int top, int width, int height) {
    if (raster.getWidth() < width || raster.getHeight() < height) {
      raster = MODEL.createCompatibleWritableRaster(width, height);
    }
    int[] row = new int[width];
    for (int y = 0; y < height; y++) {
      rows.read(left, top + y, row, width);
      raster.setDataElements(0, y, width, 1, row);
    }
    return raster;
  }

  @Override
  public ColorModel getColorModel() {
    return MODEL;
  }

  @Override
  public void dispose() {}
}
