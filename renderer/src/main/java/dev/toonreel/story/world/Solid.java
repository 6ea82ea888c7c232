package dev.toonreel.story.world;

import dev.toonreel.library.SolidLook;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** A box that stops actors; without a look of its own it takes the place's. */
public record Solid(Rectangle2D box, @Nullable SolidLook look) {}
