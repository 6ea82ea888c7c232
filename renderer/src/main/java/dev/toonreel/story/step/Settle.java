package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Cycles;
import dev.toonreel.puppet.move.Footing;
import java.util.List;
import java.util.stream.Stream;

/** Goes to a seat, a bed or a place on the ground, and sits or lies there. */
public record Settle(String who, Footing posture, Goal target) implements Action.Travel {
  static Settle read(StepText step) {
    return new Settle(
        step.who(),
        step.fields().has("lie") ? Footing.LYING : Footing.SITTING,
        step.goal(step.value(), "ground", "down"));
  }

  /** Returns the move whose last pose a posture holds. */
  public static String moveFor(Footing posture) {
    return posture == Footing.LYING ? "sleep" : "sit";
  }

  @Override
  public List<String> brings() {
    return Stream.concat(Cycles.NAMES.stream(), Stream.of(moveFor(posture))).toList();
  }
}
