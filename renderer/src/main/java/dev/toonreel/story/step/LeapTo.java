package dev.toonreel.story.step;

import java.util.OptionalDouble;

/** Crouches, then jumps so as to land on a target, at a level if one is given. */
public record LeapTo(String who, Goal target, OptionalDouble y) implements Action.Travel {

  static LeapTo read(StepText step) {
    return new LeapTo(step.who(), step.target(), step.y());
  }
}
