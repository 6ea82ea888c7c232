package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns to an actor or prop if one is named, else one way. */
public record Face(String who, Facing facing, @Nullable String towards) implements Action.Act {

  static Face read(StepText step) {
    return Names.find(step.value().name(), List.of("front", "left", "right")).isPresent()
        ? new Face(step.who(), step.value().oneOf("facing", Facing.class), null)
        : new Face(
            step.who(), Facing.FRONT, step.other(step.value(), "facing", "front", "left", "right"));
  }
}
