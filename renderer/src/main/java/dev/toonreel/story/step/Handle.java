package dev.toonreel.story.step;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Takes a prop, puts it down, gives it, throws it or uses it.
 *
 * @param to where or to whom it goes; null for wherever suits
 */
public record Handle(String who, String prop, @Nullable Goal to) implements Action.Travel {
  static Handle read(StepText step) {
    Optional<Goal> to =
        step.option(
            step.fields().has("put") ? "onto" : "to", name -> step.goal(name, "ground", "away"));
    return new Handle(step.who(), step.prop(), to.orElse(null));
  }

  static Handle readGift(StepText step) {
    return new Handle(step.who(), step.prop(), new Goal.Named(step.required("to", step::partner)));
  }
}
