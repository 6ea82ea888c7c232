package dev.toonreel.story.scene;

import dev.toonreel.source.Location;
import java.util.OptionalDouble;

/**
 * One step of a script.
 *
 * @param order its place in the file, which decides between steps that start at the same instant
 * @param start its {@code at}: seconds after the start of its list
 * @param length its {@code for}
 */
public record Step(
    Action action, int order, OptionalDouble start, OptionalDouble length, Location at) {}
