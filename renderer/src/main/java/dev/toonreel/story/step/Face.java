package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns to a target if one is named, else one way. */
public record Face(String who, Facing facing, @Nullable Goal towards) implements Action.Act {
  static Face read(StepText step) {
    if (Names.find(step.value().name(), List.of("front", "left", "right")).isPresent()) {
      return new Face(step.who(), step.value().oneOf("facing", Facing.class), null);
    }
    boolean spot =
        !step.scene().ids().has(step.value()) && step.scene().places().hasSpot(step.value().name());
    return new Face(
        step.who(),
        Facing.FRONT,
        spot
            ? step.target()
            : new Goal.Named(step.other(step.value(), "facing", "front", "left", "right")));
  }
}
