package dev.toonreel.story.step;

import dev.toonreel.library.Place;
import java.util.List;

/** Goes to another place, after a fade this long; 0 is a cut. */
public record NewPlace(Place place, double fade) implements Action {
  private static final double FADE_SECONDS = 0.5;

  static NewPlace read(StepText step) {
    boolean fades =
        step.option(
                "transition",
                each -> each.oneOf("transition", List.of("cut", "fade")).equals("fade"))
            .orElse(false);
    return new NewPlace(step.scene().places().next(step), fades ? FADE_SECONDS : 0);
  }
}
