package dev.toonreel.puppet.motion;

/** Which way an actor is turned. */
public enum Facing {
  FRONT,
  LEFT,
  RIGHT
}
