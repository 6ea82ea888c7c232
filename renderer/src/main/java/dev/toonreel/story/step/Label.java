package dev.toonreel.story.step;

import dev.toonreel.source.Node;
import dev.toonreel.story.world.Wording;

/** Shows a lower third. Its detail may be empty. */
public record Label(String text, String detail, double seconds) implements Action {
  public static final double USUAL_SECONDS = 4;

  static Label read(StepText step) {
    Wording wording = step.scene().wording();
    String detail = step.option("detail", wording::shown).orElse("");
    double seconds = step.option("stay", Node::seconds).orElse(USUAL_SECONDS);
    return new Label(wording.shown(step.value()), detail, seconds);
  }
}
