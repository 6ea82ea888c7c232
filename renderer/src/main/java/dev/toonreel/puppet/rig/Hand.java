package dev.toonreel.puppet.rig;

/** The shape of a hand. */
public enum Hand {
  RELAXED,
  OPEN,
  FIST,
  POINT,
  GRIP,
  THUMB_UP
}
