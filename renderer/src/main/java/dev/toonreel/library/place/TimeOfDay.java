package dev.toonreel.library.place;

/** When a scene plays. */
public enum TimeOfDay {
  DAY,
  DUSK,
  NIGHT
}
