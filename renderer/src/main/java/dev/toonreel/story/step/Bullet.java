package dev.toonreel.story.step;

/** Adds a point to the slide. */
public record Bullet(String text) implements Action {
  static Bullet read(StepText step) {
    return new Bullet(step.scene().wording().shown(step.value()));
  }
}
