package dev.toonreel.stage.schedule;

import dev.toonreel.source.Location;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Step;

/**
 * A step that starts now.
 *
 * @param cut when it is cut short, by its own {@code for} or an enclosing one; may be infinite
 * @param deadline when an enclosing {@code for} alone cuts it short
 * @param done to be run when it has ended by itself
 */
public record Call(Step step, double start, double cut, double deadline, Runnable done) {
  /** Returns when something that takes this long ends, unless it is cut short first. */
  public double endAfter(double seconds) {
    return Math.min(start + seconds, cut);
  }

  /** Returns it as starting later. */
  public Call from(double later) {
    return new Call(step, later, cut, deadline, done);
  }

  /** Returns what the step does, as the type that its verb gives. */
  public <T extends Action> T as(Class<T> type) {
    return type.cast(step.action());
  }

  public Location at() {
    return step.at();
  }
}
