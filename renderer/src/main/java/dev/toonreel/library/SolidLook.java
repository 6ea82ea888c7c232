package dev.toonreel.library;

/** How a solid is drawn. */
public enum SolidLook {
  EARTH,
  STONE,
  WOOD,
  SAND,
  METAL,
  CRATE,
  /** Not drawn, for a place whose picture already shows it. */
  NONE
}
