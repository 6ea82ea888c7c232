package dev.toonreel.story.step;

/** Has a prop in hand at once. */
public record Hold(String who, String prop) implements Action.Act {

  static Hold read(StepText step) {
    return new Hold(step.who(), step.scene().ids().prop(step.value()));
  }
}
