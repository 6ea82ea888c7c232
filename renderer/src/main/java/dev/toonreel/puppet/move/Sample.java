package dev.toonreel.puppet.move;

import dev.toonreel.puppet.pose.Posing;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An actor's pose at one instant, as its {@link Mixer} gives it. */
public final class Sample {
  private final double[] channels;
  private final List<Posing.Weighted> poses = new ArrayList<>();
  private @Nullable View view;
  private @Nullable String move;
  private @Nullable String phase;
  private @Nullable String mood;
  private List<Hand> hands = List.of(Hand.RELAXED, Hand.RELAXED);

  Sample(int size) {
    this.channels = new double[size];
  }

  /** Takes what a layer's take shows at its own time; a later one overrules an earlier. */
  void note(Take take, double own, boolean base) {
    view = take.viewAt(own).orElse(view);
    if (take.move().info().mood() != null) {
      mood = take.move().info().mood();
    }
    hands = take.move().info().hands().isEmpty() ? hands : take.move().info().hands();
    if (base) {
      move = take.move().id();
      phase = take.phaseAt(own).orElse(null);
    }
  }

  void add(List<Posing.Weighted> more) {
    poses.addAll(more);
  }

  /** Returns the named poses of all the layers. */
  public Posing posing() {
    return new Posing(poses);
  }

  /** Returns the sum of the layers; the array is the caller's to keep. */
  public double[] channels() {
    return channels;
  }

  /** Returns the view of the latest move in play that shows one. */
  public @Nullable View view() {
    return view;
  }

  /**
   * Returns the shapes of the left hand and the right, from the latest move in play that has any.
   */
  public List<Hand> hands() {
    return hands;
  }

  /** Returns the id of the base layer's move. */
  public @Nullable String move() {
    return move;
  }

  /** Returns the phase of the base layer's move. */
  public @Nullable String phase() {
    return phase;
  }

  /** Returns the mood of the latest move in play that has one. */
  public @Nullable String mood() {
    return posing().plain().mood().orElse(mood);
  }
}
