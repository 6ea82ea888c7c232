package dev.toonreel.motion;

/** Which way an actor is turned. */
public enum Facing {
  FRONT,
  LEFT,
  RIGHT
}
