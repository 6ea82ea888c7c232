package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Facing;
import java.util.OptionalDouble;

/** Comes in from the left, the right or a door to an x, else to the actor's own place. */
public record Enter(String who, Goal way, OptionalDouble x, Stride gait) implements Action.Travel {
  static Enter read(StepText step) {
    return new Enter(step.who(), step.way(), step.x(), step.gait());
  }

  /** Returns the side on which one waits who has yet to come in this way. */
  public Facing side() {
    return way.equals(new Goal.Worded("right")) ? Facing.RIGHT : Facing.LEFT;
  }
}
