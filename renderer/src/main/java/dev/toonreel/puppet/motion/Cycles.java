package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.move.Take;
import java.util.List;
import java.util.Map;

/** Finds the moves that the controller plays, for one body. */
@FunctionalInterface
public interface Cycles {
  /**
   * Binds cycle_walk, cycle_run, cycle_jump or cycle_fall, ignoring parameters that the pack lacks.
   * It is asked only for what the actor comes to need.
   */
  Take take(String move, Map<String, Double> with);

  /** The moves that it may be asked for. */
  List<String> NAMES = List.of("cycle_walk", "cycle_run", "cycle_jump", "cycle_fall");
}
