package dev.toonreel.story.step;

/** Shows a title card. */
public record Title(String text) implements Action {

  static Title read(StepText step) {
    return new Title(step.scene().wording().shown(step.value()));
  }
}
