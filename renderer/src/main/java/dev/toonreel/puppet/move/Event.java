package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.View;
import java.util.function.LongUnaryOperator;

/** Something that a script does at an instant, with all its values worked out. */
sealed interface Event {
  /** Returns the instant, in ticks. */
  long start();

  /** Returns the event with each of its instants moved. */
  Event retimed(LongUnaryOperator instant);

  /** A glide of one channel; a set is one of no length. */
  record Key(long start, long length, int channel, double value, Ease ease) implements Event {
    /** Returns the share of its way that the glide has gone, some ticks after its start. */
    double progress(long elapsed) {
      return elapsed >= length ? 1 : ease.at((double) elapsed / length);
    }

    @Override
    public Key retimed(LongUnaryOperator instant) {
      long from = instant.applyAsLong(start);
      return new Key(from, instant.applyAsLong(start + length) - from, channel, value, ease);
    }
  }

  record ViewChange(long start, View view) implements Event {
    @Override
    public ViewChange retimed(LongUnaryOperator instant) {
      return new ViewChange(instant.applyAsLong(start), view);
    }
  }

  record PhaseChange(long start, String name) implements Event {
    @Override
    public PhaseChange retimed(LongUnaryOperator instant) {
      return new PhaseChange(instant.applyAsLong(start), name);
    }
  }

  /**
   * A wave from its first run on.
   *
   * @param channel -1 if the body lacks it
   * @param phase in radians
   */
  record Wave(
      long start, int channel, WaveShape shape, double w, double amp, double offset, double phase)
      implements Event {
    double valueAt(double seconds) {
      return offset + amp * shape.at(w * (seconds - Ticks.seconds(start)) + phase);
    }

    /** Tells whether the wave moves at all, and is more than its offset. */
    boolean swings() {
      return amp != 0 && Double.isFinite(period());
    }

    double period() {
      return shape.turn() / Math.abs(w);
    }

    Wave withPeriod(double seconds) {
      return new Wave(
          start, channel, shape, Math.copySign(shape.turn() / seconds, w), amp, offset, phase);
    }

    @Override
    public Wave retimed(LongUnaryOperator instant) {
      return new Wave(instant.applyAsLong(start), channel, shape, w, amp, offset, phase);
    }
  }
}
