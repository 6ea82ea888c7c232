package dev.toonreel.stage;

import dev.toonreel.story.world.Solid;
import java.util.List;
import java.util.OptionalDouble;

/**
 * What stays the same in every frame of a film, in stage pixels.
 *
 * @param transparent whether any of its places lets the background through
 */
public record Setting(
    double width, double height, OptionalDouble ground, List<Solid> solids, boolean transparent) {}
