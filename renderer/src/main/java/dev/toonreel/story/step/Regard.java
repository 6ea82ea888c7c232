package dev.toonreel.story.step;

import dev.toonreel.puppet.motion.Cycles;
import java.util.List;

/** Looks at a target, points at it or touches it. */
public record Regard(String who, Goal target) implements Action.Act {
  static Regard readLook(StepText step) {
    return new Regard(
        step.who(), step.goal(step.value(), "camera", "up", "down", "away", "none", "ground"));
  }

  static Regard readPoint(StepText step) {
    return new Regard(
        step.who(), step.goal(step.value(), "camera", "up", "down", "away", "ground"));
  }

  static Regard readTouch(StepText step) {
    return new Regard(step.who(), step.goal(step.value(), "ground"));
  }

  @Override
  public List<String> brings() {
    return Cycles.NAMES;
  }
}
