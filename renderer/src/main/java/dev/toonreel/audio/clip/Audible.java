package dev.toonreel.audio.clip;

import org.jspecify.annotations.Nullable;

/**
 * What the name of a sound or of music stands for.
 *
 * @param loops whether it is made to go round, and so has no start or end of its own
 */
public record Audible(Clip clip, boolean loops, @Nullable Cadence cadence) {}
