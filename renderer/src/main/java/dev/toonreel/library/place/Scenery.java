package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Placed;
import java.util.function.ToDoubleFunction;

/**
 * One layer of a place.
 *
 * @param picture at rest on the stage
 * @param depth {@link #BACKDROP} for all that is behind any actor; equal depths paint in list order
 * @param parallax how much of a sideways camera move it shows: 1 on the stage, less far away
 */
public record Scenery(Placed picture, double depth, double parallax, SetMotion motion) {
  public static final double BACKDROP = 1000;

  /** The depth of a layer named {@code front}. */
  static final double FRONT = -80;

  /** Makes a backdrop that never moves. */
  public Scenery(Placed picture) {
    this(picture, BACKDROP, 1, Fixed.IN_PLACE);
  }

  /**
   * Returns the layer so long after the place began.
   *
   * @param openness of each door, from 0 to 1, by its spot's name
   */
  public Placed at(double seconds, ToDoubleFunction<String> openness) {
    return motion.at(picture, seconds, openness);
  }

  /** Tells whether it is at rest, and so worth keeping as pixels. */
  public boolean still(ToDoubleFunction<String> openness) {
    return motion.rests(openness);
  }
}
