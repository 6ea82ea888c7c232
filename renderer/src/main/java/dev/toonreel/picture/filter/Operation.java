package dev.toonreel.picture.filter;

import java.util.List;

/** What one step of a filter does. It is immutable, and its lengths are in user units. */
public interface Operation {
  Plate apply(Lattice grid, List<Plate> inputs);

  /** Returns how far it may carry paint. */
  default double reach() {
    return 0;
  }

  /** Returns the length that its cost grows with, such as a blur's deviation. */
  default double softness() {
    return 0;
  }

  /** Tells whether it counts in the pixels of the film, so that its look depends on the zoom. */
  default boolean countsPixels() {
    return false;
  }

  /** Tells whether any of its result may come from any of its input. */
  default boolean needsWhole() {
    return false;
  }
}
