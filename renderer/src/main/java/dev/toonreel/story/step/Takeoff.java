package dev.toonreel.story.step;

import dev.toonreel.story.world.Measures;
import java.util.OptionalDouble;

/** Jumps at once; with a push, off a wall. */
public record Takeoff(String who, double speed, OptionalDouble push) implements Action.Travel {
  private static final double USUAL_PUSH = 4;

  static Takeoff read(StepText step) {
    return new Takeoff(step.who(), Measures.speed(step.value()), OptionalDouble.empty());
  }

  static Takeoff readOffWall(StepText step) {
    double push = step.option("push", Measures::speed).orElse(USUAL_PUSH);
    return new Takeoff(step.who(), Measures.speed(step.value()), OptionalDouble.of(push));
  }
}
