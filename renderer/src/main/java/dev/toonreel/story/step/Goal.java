package dev.toonreel.story.step;

/** Where an actor goes. */
public sealed interface Goal {
  /** A distance from the stage's left edge. */
  record Mark(double x) implements Goal {}

  /** An actor or prop, wherever it is when the step starts. */
  record Named(String id) implements Goal {}
}
