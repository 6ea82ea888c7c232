package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Placed;
import java.util.function.ToDoubleFunction;

/** How a layer of a place moves: a pure function of the time and of how far doors are open. */
public interface SetMotion {

  Placed at(Placed rest, double seconds, ToDoubleFunction<String> openness);

  default boolean rests(ToDoubleFunction<String> openness) {
    return false;
  }
}
