package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.move.Footing;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Makes an actor or prop appear, there if a place is given. */
public record Show(
    String id,
    OptionalDouble x,
    OptionalDouble y,
    @Nullable Facing facing,
    @Nullable Goal spot,
    @Nullable Footing posture,
    Optional<Antic> antic)
    implements Action {
  public Show(
      String id,
      OptionalDouble x,
      OptionalDouble y,
      @Nullable Facing facing,
      @Nullable Goal spot,
      @Nullable Footing posture) {
    this(id, x, y, facing, spot, posture, Optional.empty());
  }

  static Show read(StepText step) {
    OptionalDouble x = step.x();
    OptionalDouble y = step.y();
    Facing facing = step.option("facing", each -> each.oneOf("facing", Facing.class)).orElse(null);
    return new Show(
        step.scene().ids().any(step.value(), "id"),
        x,
        y,
        facing,
        step.option("spot", each -> step.goal(each, "ground")).orElse(null),
        step.option(
                "posture",
                each ->
                    each.oneOf("posture", List.of("sitting", "lying")).equals("lying")
                        ? Footing.LYING
                        : Footing.SITTING)
            .orElse(null),
        Antic.read(step, Antic.COMING));
  }
}
