package dev.toonreel.story.step;

import dev.toonreel.source.Node;
import dev.toonreel.story.world.Wording;
import java.util.Optional;

/** Shows text at the foot of the picture. */
public record Caption(String text, double seconds) implements Action {

  static Caption read(StepText step) {
    Optional<Double> stay = step.option("stay", Node::seconds);
    String text = step.scene().wording().shown(step.value());
    return new Caption(text, stay.orElse(Wording.readingTime(text)));
  }
}
