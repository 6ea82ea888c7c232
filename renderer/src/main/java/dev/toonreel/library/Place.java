package dev.toonreel.library;

import dev.toonreel.picture.drawing.Placed;
import java.awt.Color;
import org.jspecify.annotations.Nullable;

/**
 * What stands behind the cast.
 *
 * @param backing the colour under the picture, which may be transparent
 * @param picture the artwork, already fitted to the stage and to be clipped to it
 * @param solids how solids look here, unless they say otherwise
 */
public record Place(String id, Color backing, @Nullable Placed picture, SolidLook solids) {}
