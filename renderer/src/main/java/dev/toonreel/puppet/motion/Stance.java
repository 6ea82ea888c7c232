package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.move.Sample;
import dev.toonreel.puppet.rig.View;
import org.jspecify.annotations.Nullable;

/** An actor at one instant: where it is and how it is posed. */
public final class Stance {
  private final Position position;
  private final Facing side;
  private final Sample sample;

  Stance(Position position, Facing side, Sample sample) {
    this.position = position;
    this.side = side;
    this.sample = sample;
  }

  public Position position() {
    return position;
  }

  /** Returns the view that a move asks for, else the one that suits the facing. */
  public View view() {
    View asked = sample.view();
    return asked != null ? asked : position.facing() == Facing.FRONT ? View.FRONT : View.SIDE;
  }

  /** Tells whether it faces left, or is shown from the side and last faced left. */
  public boolean mirrored() {
    return position.facing() == Facing.LEFT || (view() == View.SIDE && side == Facing.LEFT);
  }

  /** Returns the id of the move on the base layer. */
  public @Nullable String move() {
    return sample.move();
  }

  public @Nullable String phase() {
    return sample.phase();
  }

  public @Nullable String mood() {
    return sample.mood();
  }

  public double[] channels() {
    return sample.channels();
  }
}
