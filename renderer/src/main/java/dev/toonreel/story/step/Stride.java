package dev.toonreel.story.step;

/** A way of getting somewhere on foot. */
public enum Stride {
  WALK,
  RUN,
  SNEAK,
  BACKWARDS
}
