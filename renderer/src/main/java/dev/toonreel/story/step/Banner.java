package dev.toonreel.story.step;

import dev.toonreel.source.Node;
import dev.toonreel.story.world.Wording;
import java.util.Optional;

/** Shows large words. */
public record Banner(String text, double seconds) implements Action {
  static Banner read(StepText step) {
    Optional<Double> stay = step.option("stay", Node::seconds);
    String text = step.scene().wording().shown(step.value());
    return new Banner(text, stay.orElse(Wording.titleTime(text)));
  }
}
