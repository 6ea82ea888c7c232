package dev.toonreel.picture.raster;

/** Lays paint on the pixels that a shape covers. */
interface Brush {
  /**
   * Paints one band, and zeroes its changes.
   *
   * @param columns the band's width
   */
  void paint(Cells cells, int columns, int[] pixels, int width);
}
