package dev.toonreel.story.step;

/** What a step goes to, or looks or points at. */
public sealed interface Goal {
  /** A distance from the stage's left edge. */
  record Mark(double x) implements Goal {}

  /** An actor or prop, wherever it is when the step starts. */
  record Named(String id) implements Goal {}

  /** The nearest free spot that a word may mean. */
  record Spotted(String word) implements Goal {}

  /** One of the step's own words, such as {@code ground} or {@code camera}. */
  record Worded(String word) implements Goal {}

  Goal GROUND = new Worded("ground");
}
