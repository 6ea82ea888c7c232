package dev.toonreel.story.step;

import dev.toonreel.audio.clip.Clip;

/** Starts a recording. */
public record PlaySound(Clip clip, double volume) implements Action {

  static PlaySound read(StepText step) {
    double volume = step.option("volume", Resolver::volume).orElse(1.0);
    return new PlaySound(step.scene().clip(step.value()), volume);
  }
}
