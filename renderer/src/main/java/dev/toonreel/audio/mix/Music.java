package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Cadence;
import dev.toonreel.audio.clip.Clip;
import org.jspecify.annotations.Nullable;

/**
 * A clip that plays under the film: music, or the ambience of a place.
 *
 * @param volume 1 leaves the clip as it is
 * @param fade seconds to fade in, and out again before it ends
 * @param duck the gain under speech; 1 leaves the music alone
 * @param cadence what it closes with, if there is time for that
 */
public record Music(
    Clip clip, double volume, boolean loop, double fade, double duck, @Nullable Cadence cadence) {
  Music times(double gain) {
    return new Music(clip, volume * gain, loop, fade, duck, cadence);
  }
}
