package dev.toonreel.story.step;

import dev.toonreel.audio.clip.Audible;
import dev.toonreel.library.Kind;

/**
 * Starts a sound.
 *
 * @param speech whether music is lowered under it
 */
public record PlaySound(Audible sound, double volume, boolean speech) implements Action {
  static PlaySound read(StepText step) {
    double volume = step.option("volume", Resolver::volume).orElse(1.0);
    return new PlaySound(step.scene().audible(Kind.SOUND, step.value()), volume, false);
  }
}
