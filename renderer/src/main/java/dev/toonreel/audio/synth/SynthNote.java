package dev.toonreel.audio.synth;

import dev.toonreel.media.AudioSource;

/**
 * One note of a part.
 *
 * @param start in seconds, as is the length for which it is held
 * @param pitch in Hz
 * @param strength multiplies its samples
 */
record SynthNote(double start, double length, double pitch, double strength) {
  int firstFrame() {
    return (int) Math.round(start * AudioSource.RATE);
  }
}
