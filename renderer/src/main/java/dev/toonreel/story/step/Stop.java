package dev.toonreel.story.step;

import dev.toonreel.source.Names;
import org.jspecify.annotations.Nullable;

/** Ends the move on a layer, or on all of them if none is named. */
public record Stop(String who, @Nullable String layer) implements Action.Act {
  static final String ALL = "all";

  static Stop read(StepText step) {
    String layer = Names.normal(step.value().name());
    return new Stop(step.who(), layer.equals(ALL) ? null : layer);
  }
}
