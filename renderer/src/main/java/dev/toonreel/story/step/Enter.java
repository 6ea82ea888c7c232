package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Facing;
import java.util.OptionalDouble;

/** Comes in from the left or right to an x, else to the actor's own place. */
public record Enter(String who, Facing side, OptionalDouble x, boolean run)
    implements Action.Travel {

  static Enter read(StepText step) {
    return new Enter(step.who(), step.side(), step.x(), step.runs());
  }
}
