package dev.toonreel.story.step;

import dev.toonreel.story.world.Measures;

/** Sets the wanted speed, in units a second. */
public record Velocity(String who, double speed) implements Action.Travel {

  static Velocity read(StepText step) {
    return new Velocity(step.who(), Measures.speed(step.value()));
  }
}
