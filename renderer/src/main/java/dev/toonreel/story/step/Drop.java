package dev.toonreel.story.step;

/** Has a held prop on the ground at once. */
public record Drop(String who, String prop) implements Action.Act {

  static Drop read(StepText step) {
    return new Drop(step.who(), step.scene().ids().prop(step.value()));
  }
}
