package dev.toonreel.story.step;

/** Walks or runs to a target. */
public record Go(String who, Goal target, Stride gait) implements Action.Travel {
  static Go read(StepText step) {
    return new Go(step.who(), step.target(), step.gait());
  }
}
