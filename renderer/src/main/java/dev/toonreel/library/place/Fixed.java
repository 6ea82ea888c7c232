package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Placed;
import java.util.function.ToDoubleFunction;

/** The motion of what never moves. */
enum Fixed implements SetMotion {
  IN_PLACE;

  @Override
  public Placed at(Placed rest, double seconds, ToDoubleFunction<String> openness) {
    return rest;
  }

  @Override
  public boolean rests(ToDoubleFunction<String> openness) {
    return true;
  }
}
