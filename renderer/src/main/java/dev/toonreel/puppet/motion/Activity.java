package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.move.Take;
import java.util.Map;

/** What the controller has an actor doing, and the cycle that shows it. */
public enum Activity {
  REST("", Map.of()),
  WALK("cycle_walk", Map.of()),
  RUN("cycle_run", Map.of()),
  CROUCH("cycle_jump", Map.of("from", 0.0, "hold", 0.0)),
  RISE("cycle_jump", Map.of("from", 1.0, "hold", 1.0)),
  FALL("cycle_jump", Map.of("from", 3.0, "hold", 2.0)),
  LAND("cycle_jump", Map.of("from", 4.0, "hold", 0.0)),
  /** Falling without having jumped. */
  DROP("cycle_fall", Map.of());

  /** In units a second. */
  public static final double WALKING_SPEED = 2;

  public static final double RUNNING_SPEED = 5;

  private final String move;

  @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
  private final Map<String, Double> with;

  Activity(String move, Map<String, Double> with) {
    this.move = move;
    this.with = with;
  }

  /** Returns whichever of walk and run is nearer to a speed in units a second. */
  static Activity at(double speed) {
    return Math.abs(speed) > (WALKING_SPEED + RUNNING_SPEED) / 2 ? RUN : WALK;
  }

  Take take(Cycles cycles) {
    return cycles.take(move, with);
  }
}
