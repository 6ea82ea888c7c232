package dev.toonreel.library.place;

import java.util.function.ToDoubleFunction;
import dev.toonreel.picture.drawing.Placed;
/** How a layer of a place moves: a pure function of the time and of how far doors are open. */
public interface Motion {
  Motion NONE = new None();

  Placed at(Placed rest, double seconds, ToDoubleFunction<String> openness);

  default boolean rests(ToDoubleFunction<String> openness) {
    return false;
  }

  /** No motion. */
  record None() implements Motion {
    @Override
    public Placed at(Placed rest, double seconds, ToDoubleFunction<String> openness) {
      return rest;
    }

    @Override
    public boolean rests(ToDoubleFunction<String> openness) {
      return true;
    }
  }
}
