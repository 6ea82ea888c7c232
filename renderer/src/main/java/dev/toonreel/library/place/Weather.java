package dev.toonreel.library.place;

/** What falls from the sky. */
public enum Weather {
  CLEAR,
  RAIN,
  SNOW
}
