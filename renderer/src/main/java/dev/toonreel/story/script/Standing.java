package dev.toonreel.story.script;

/**
 * An actor's size and own place in the line-up, in stage pixels.
 *
 * @param room how far it needs to each side of its feet, whichever way it faces
 * @param reach how far it extends in front, as {@code walk} measures that
 */
record Standing(Part part, double x, double height, double room, double reach) {}
