package dev.toonreel.library.place;

/** When a scene plays. */
public enum TimeOfDay {
  DAY,
  DUSK,
  NIGHT,
  /** A night with the lights out. */
  DARK;

  boolean isNight() {
    return this == NIGHT || this == DARK;
  }
}
