package dev.toonreel.story.step;

/** Greets another actor, who takes part. */
public record Greet(String who, String other, How how) implements Action.Travel {
  /** A way to greet. */
  public enum How {
    HUG,
    HANDSHAKE,
    HIGH_FIVE
  }

  static Greet read(StepText step) {
    return new Greet(
        step.who(),
        step.partner(step.value()),
        step.option("how", each -> each.oneOf("greeting", How.class)).orElse(How.HANDSHAKE));
  }
}
