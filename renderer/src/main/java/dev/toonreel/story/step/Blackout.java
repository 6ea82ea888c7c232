package dev.toonreel.story.step;

import java.util.List;

/** Closes the picture to black, or opens it. */
public record Blackout(boolean closes) implements Action {
  static Blackout read(StepText step) {
    return new Blackout(step.value().oneOf("fade", List.of("out", "in")).equals("out"));
  }
}
