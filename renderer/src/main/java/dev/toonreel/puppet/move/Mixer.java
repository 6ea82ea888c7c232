package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.Channels;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * One actor's layers of moves, which add up. It is driven forward in time, by one thread. It knows
 * nothing of idle moves: a finite take holds its last glided pose, and its name and view, until the
 * caller plays the next, releases the layer or freezes it.
 */
public final class Mixer {
  /** The layer that moves play on unless they name another. */
  public static final String BASE = "base";

  private final int size;

  /** In the order of their last play. */
  private final Map<String, MoveLayer> layers = new LinkedHashMap<>();

  public Mixer(Channels channels) {
    this.size = channels.size();
  }

  /**
   * Replaces a layer's move, starting from the pose that it finds there. With a blend of 0, and at
   * time 0, it starts from rest with its waves at full strength.
   */
  public void play(String layer, Take take, double time, double blend) {
    play(layer, take, time, blend, DoubleUnaryOperator.identity());
  }

  /**
   * Plays a take by a clock of the caller's, which maps the seconds since {@code time} to the
   * take's own time, never backwards. The clock is still read while the take's waves fade out.
   */
  public void play(String layer, Take take, double time, double blend, DoubleUnaryOperator clock) {
    if (take.channels().size() != size) {
      throw new IllegalArgumentException(take.move().id() + " is bound to another body");
    }
    MoveLayer played =
        Objects.requireNonNullElseGet(layers.remove(layer), () -> new MoveLayer(size));
    played.play(take, time, blend, clock);
    layers.put(layer, played);
  }

  /** Ends a layer's move, and brings the layer back to rest over {@code blend} seconds. */
  public void release(String layer, double time, double blend) {
    Optional.ofNullable(layers.get(layer)).ifPresent(each -> each.release(time, blend));
  }

  /** Ends a layer's move and keeps its pose; only the waves of a take that ran to its end fade. */
  public void freeze(String layer, double time) {
    Optional.ofNullable(layers.get(layer)).ifPresent(each -> each.freeze(time));
  }

  /** Returns the pose at a time no earlier than the last call's. */
  public Sample sample(double time) {
    layers.values().removeIf(layer -> layer.spent(time));
    Sample sample = new Sample(size);
    layers.forEach(
        (name, layer) -> {
          layer.addTo(sample.channels(), time);
          sample.add(layer.poses(time));
          layer.take().ifPresent(take -> sample.note(take, layer.ownTime(time), name.equals(BASE)));
        });
    return sample;
  }
}
