package dev.toonreel.story.step;

/** Lets time pass. */
public record Wait(double seconds) implements Action {

  static Wait read(StepText step) {
    return new Wait(step.value().seconds());
  }
}
