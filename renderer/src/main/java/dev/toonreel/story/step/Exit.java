package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Facing;

/** Goes off to the left or right. */
public record Exit(String who, Facing side, boolean run) implements Action.Travel {

  static Exit read(StepText step) {
    return new Exit(step.who(), step.side(), step.runs());
  }
}
