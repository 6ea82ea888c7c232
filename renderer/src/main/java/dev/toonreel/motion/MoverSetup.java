package dev.toonreel.motion;

import dev.toonreel.body.Body;
import dev.toonreel.move.Take;
import org.jspecify.annotations.Nullable;

/**
 * An actor as the scene starts; lengths are in stage pixels with y down.
 *
 * @param idle null keeps the pose when a move ends
 */
public record MoverSetup(
    String id,
    Body body,
    double height,
    double x,
    double y,
    Facing facing,
    @Nullable Take idle,
    ControllerSettings controller,
    Cycles cycles) {}
