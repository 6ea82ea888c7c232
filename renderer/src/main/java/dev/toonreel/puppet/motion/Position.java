package dev.toonreel.puppet.motion;

import java.util.OptionalDouble;

/**
 * Where an actor is: the point between its feet, in stage pixels with y down.
 *
 * @param vx in units a second
 * @param vy in units a second, up positive
 * @param floor the y of the surface that it stands on or would fall onto
 */
public record Position(
    double x,
    double y,
    double vx,
    double vy,
    boolean grounded,
    Facing facing,
    OptionalDouble floor) {}
