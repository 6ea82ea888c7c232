package dev.toonreel.picture.raster;

/** How closely straight edges follow a curve. */
public enum Detail {
  FINE(0),
  /** Within half a pixel. */
  ROUGH(2);

  /** By how many grades its stencils are coarser. */
  final int halvings;

  Detail(int halvings) {
    this.halvings = halvings;
  }
}
