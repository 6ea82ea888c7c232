package dev.toonreel.audio.clip;

/**
 * The close of a piece of music, which can follow any of its bars.
 *
 * @param bar the seconds of a bar
 * @param lastChord seconds into the clip
 */
public record Cadence(Clip clip, double bar, double lastChord) {}
