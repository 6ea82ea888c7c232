package dev.toonreel.story.step;

import java.util.Optional;

/** Makes an actor or prop vanish. */
public record Hide(String id, Optional<Antic> antic) implements Action {

  static Hide read(StepText step) {
    return new Hide(step.scene().ids().any(step.value(), "id"), Antic.read(step, Antic.GOING));
  }
}
