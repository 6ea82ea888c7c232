package dev.toonreel.story.step;

/** Goes off to the left or right, or by a door. */
public record Exit(String who, Goal way, Stride gait) implements Action.Travel {
  static Exit read(StepText step) {
    return new Exit(step.who(), step.way(), step.gait());
  }
}
