package dev.toonreel.render.studio;

/**
 * Some frames of a film.
 *
 * @param endFrame the first that is left out
 * @param seconds their length, which may end within the last frame
 */
public record Stretch(int firstFrame, int endFrame, double seconds) {}
