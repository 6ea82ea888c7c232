package dev.toonreel.library.place;

import java.awt.Color;
import org.jspecify.annotations.Nullable;

/**
 * What a scene asks of a place.
 *
 * @param accent the palette's, which layers named {@code accent} take; null leaves them as drawn
 */
public record Conditions(TimeOfDay time, Weather weather, @Nullable Color accent) {
  /** The place as it is drawn. */
  public static final Conditions USUAL = new Conditions(TimeOfDay.DAY, Weather.CLEAR, null);
}
