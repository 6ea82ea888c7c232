package dev.toonreel.story.step;

import dev.toonreel.library.Place;

/** Goes to another place. */
public record NewPlace(Place place, Transition transition) implements Action {
  /** How one place gives way to the next. */
  public enum Transition {
    CUT,
    FADE,
    BLACK,
    WIPE,
    IRIS
  }

  static NewPlace read(StepText step) {
    Transition transition =
        step.option("transition", each -> each.oneOf("transition", Transition.class))
            .orElse(Transition.CUT);
    return new NewPlace(step.scene().places().next(step), transition);
  }
}
