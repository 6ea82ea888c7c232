package dev.toonreel.story.step;

import java.util.List;

/** Gets up from sitting or lying. */
public record Rise(String who) implements Action.Act {
  static Rise read(StepText step) {
    var unused = step.value().oneOf("way to stand", List.of("up"));
    return new Rise(step.who());
  }
}
