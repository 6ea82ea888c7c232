package dev.toonreel.tools.sprites;

/**
 * A named run of frames.
 *
 * @param to the last frame, included
 * @param loops whether the last frame leads into the first
 */
record Tag(String name, int from, int to, boolean loops) {}
