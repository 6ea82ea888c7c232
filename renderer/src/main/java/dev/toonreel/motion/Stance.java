package dev.toonreel.motion;

import dev.toonreel.body.View;
import dev.toonreel.move.Sample;
import org.jspecify.annotations.Nullable;

/** An actor at one instant: where it is and how it is posed. */
public final class Stance {
  private final Spot spot;
  private final Facing side;
  private final Sample sample;

  Stance(Spot spot, Facing side, Sample sample) {
    this.spot = spot;
    this.side = side;
    this.sample = sample;
  }

  public Spot spot() {
    return spot;
  }

  /** Returns the view that a move asks for, else the one that suits the facing. */
  public View view() {
    View asked = sample.view();
    return asked != null ? asked : spot.facing() == Facing.FRONT ? View.FRONT : View.SIDE;
  }

  /** Tells whether it faces left, or is shown from the side and last faced left. */
  public boolean mirrored() {
    return spot.facing() == Facing.LEFT || (view() == View.SIDE && side == Facing.LEFT);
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
