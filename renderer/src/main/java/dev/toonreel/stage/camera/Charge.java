package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.story.step.Goal;
import java.util.List;

/** Who is in charge of the camera. */
sealed interface Charge {
  Charge OPERATOR = Standing.OPERATOR;
  Charge DIRECTOR = Standing.DIRECTOR;

  /**
   * Either the {@code camera} steps, which leave the whole stage in view until there is one, or the
   * director.
   */
  enum Standing implements Charge {
    OPERATOR,
    DIRECTOR
  }

  /** A {@code shot} step. */
  record Ordered(ShotSize size, List<Goal> of) implements Charge {}
}
