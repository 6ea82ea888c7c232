package dev.toonreel.motion;

import dev.toonreel.move.Take;

/** One change on one layer. */
sealed interface Cue {
  double time();

  /** Plays a move by the clock. */
  record Play(double time, Take take, double blend) implements Cue {}

  /** Plays the idle move, again and again if it has an end. */
  record Idle(double time, Take take) implements Cue {}

  /** Plays a walk or run, one period to each stride of distance. */
  record Step(double time, Take take, double stride) implements Cue {}

  /** Goes back to rest. */
  record Release(double time) implements Cue {}

  /** Keeps the pose. */
  record Freeze(double time) implements Cue {}
}
