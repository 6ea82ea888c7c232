package dev.toonreel.story.step;

import dev.toonreel.story.world.Moods;

/** Changes the face. */
public record Feel(String who, String mood) implements Action.Act {

  static Feel read(StepText step) {
    return new Feel(step.who(), Moods.read(step.value(), step.actor().body()));
  }
}
