package dev.toonreel.puppet.rig;

/**
 * Where a body stands, in stage pixels.
 *
 * @param x of the point between the feet
 * @param height of the body at rest
 * @param mirrored whether the whole picture is flipped about the feet, as when facing left
 */
public record Placement(double x, double y, double height, boolean mirrored) {}
