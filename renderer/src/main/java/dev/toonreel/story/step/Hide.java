package dev.toonreel.story.step;

/** Makes an actor or prop vanish. */
public record Hide(String id) implements Action {

  static Hide read(StepText step) {
    return new Hide(step.scene().ids().any(step.value(), "id"));
  }
}
