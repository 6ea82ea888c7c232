package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Clip;

/**
 * A clip that plays from the start of the film.
 *
 * @param volume 1 leaves the clip as it is
 * @param fade seconds to fade in, and out again before the film or the music ends
 * @param duck the gain under speech; 1 leaves the music alone
 */
public record Music(Clip clip, double volume, boolean loop, double fade, double duck) {}
