package dev.toonreel.stage.acting;

import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Track;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * The clock of blinks and idle motion. With full acting each line starts it afresh, from a seed of
 * its own; so a line looks the same wherever in the film it falls, and an edit leaves later shots
 * as they were.
 */
public final class Pulses {
  /** Seconds over which one pulse gives way to the next. */
  static final double CHANGE = 0.6;

  record Pulse(double start, long seed) {
    /** Returns numbers that are the same for this pulse, actor and purpose in every run. */
    SplittableRandom random(String actor, long purpose) {
      return new SplittableRandom(((long) actor.hashCode() << 20) + purpose + seed);
    }
  }

  private final Track<Pulse> pulses = new Track<>(new Pulse(0, 0));

  public void restart(double time, String words) {
    if (time - pulses.latest().start() >= CHANGE) {
      pulses.set(time, new Pulse(time, 1_000_003L * words.hashCode()));
    }
  }

  Pulse at(double time) {
    return pulses.at(time);
  }

  /** Returns a value that goes smoothly from each pulse to the next. */
  double smooth(double time, ToDoubleFunction<Pulse> value) {
    Pulse now = at(time);
    double share = now.start() == 0 ? 1 : SmoothStep.at((time - now.start()) / CHANGE);
    return share == 1
        ? value.applyAsDouble(now)
        : share * value.applyAsDouble(now)
            + (1 - share) * value.applyAsDouble(at(now.start() - 1e-6));
  }
}
