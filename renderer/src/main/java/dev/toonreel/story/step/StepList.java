package dev.toonreel.story.step;

import dev.toonreel.source.Limits;
import dev.toonreel.source.Node;
import java.util.List;

/** A list of steps, side by side or in order, played some number of times. */
public record StepList(List<Step> steps, boolean together, int repeat) implements Action {

  static StepList read(StepText step) {
    double repeat = step.option("repeat", StepList::repeat).orElse(1.0);
    return new StepList(
        step.inner().apply(step.value().items(), repeat),
        step.fields().has("together"),
        (int) repeat);
  }

  /** Lets a huge count through, for the limit on steps to refuse by name. */
  private static double repeat(Node value) {
    return value.number() > Limits.STEPS ? value.number() : value.whole(0, Limits.STEPS);
  }
}
