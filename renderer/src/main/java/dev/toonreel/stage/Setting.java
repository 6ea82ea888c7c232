package dev.toonreel.stage;

import dev.toonreel.library.SolidLook;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What stays the same in every frame of a film, in stage pixels.
 *
 * @param transparent whether any of its places lets the background through
 */
public record Setting(
    double width, double height, OptionalDouble ground, List<Solid> solids, boolean transparent) {
  /** A box that stops actors; without a look of its own it takes the place's. */
  public record Solid(Rectangle2D box, @Nullable SolidLook look) {}
}
