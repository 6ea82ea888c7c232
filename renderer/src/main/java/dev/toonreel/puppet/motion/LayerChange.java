package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Take;

/** One change on one layer. */
sealed interface LayerChange {
  double time();

  /** Makes the change in a mixer. */
  default void give(Mixer mixer, String layer, double now, double blend) {
    if (this instanceof Play play) {
      mixer.play(layer, play.take(), now, blend);
    } else if (this instanceof Idle idle) {
      mixer.play(layer, idle.take(), now, blend);
    } else if (this instanceof Freeze) {
      mixer.freeze(layer, now);
    } else {
      mixer.release(layer, now, blend);
    }
  }

  /** Plays a move by the clock. */
  record Play(double time, Take take, double blend) implements LayerChange {}

  /** Plays the idle move, again and again if it has an end. */
  record Idle(double time, Take take) implements LayerChange {}

  /** Plays a walk or run, by the distance travelled; {@link Footwork} gives it its clock. */
  record Step(double time, Take take) implements LayerChange {}

  /** Goes back to rest. */
  record Release(double time) implements LayerChange {}

  /** Keeps the pose. */
  record Freeze(double time) implements LayerChange {}
}
