package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Body;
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
