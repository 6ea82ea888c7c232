package dev.toonreel.scene;

import org.jspecify.annotations.Nullable;
import java.awt.geom.Rectangle2D;

/** A box that stops actors; without a look of its own it takes the place's. */
public record Solid(Rectangle2D box, @Nullable SolidLook look) {}
