package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Clip;

/**
 * A clip in the mix.
 *
 * @param start seconds into the film; the clip starts on the nearest sample
 * @param end seconds into the film, or infinity; a clip that is still playing is cut there
 * @param volume 1 leaves the clip as it is
 * @param speech whether music is lowered under it
 */
public record Cue(Clip clip, double start, double end, double volume, boolean speech) {
  Cue times(double gain) {
    return new Cue(clip, start, end, volume * gain, speech);
  }
}
