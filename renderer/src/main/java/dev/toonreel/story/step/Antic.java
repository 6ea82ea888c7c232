package dev.toonreel.story.step;

import dev.toonreel.library.thing.Things;
import dev.toonreel.picture.drawing.Drawing;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What a prop does by itself as it is shown or hidden.
 *
 * @param sparkle the picture that glitters round it
 */
public record Antic(Kind kind, Drawing sparkle) {
  static final String COMING =
      "fall float roll fly grow puff spin shake bounce glow tip rain plume";
  static final String GOING = "fall float roll fly grow puff";

  /** The first six go either way; the last two show many of it, and leave none. */
  public enum Kind {
    FALL,
    FLOAT,
    ROLL,
    FLY,
    GROW,
    PUFF,
    SPIN,
    SHAKE,
    BOUNCE,
    GLOW,
    TIP,
    RAIN,
    PLUME;

    public boolean swarms() {
      return this == RAIN || this == PLUME;
    }
  }

  private static final class Sparkle {
    static final Drawing DRAWING = Things.named("sparkles").orElseThrow().art().drawing();
  }

  static Optional<Antic> read(StepText step, String choices) {
    return step.option(
        "how",
        how -> {
          step.prop();
          return new Antic(
              Kind.valueOf(
                  how.oneOf("way", List.of(choices.split(" ", -1))).toUpperCase(Locale.ROOT)),
              Sparkle.DRAWING);
        });
  }
}
