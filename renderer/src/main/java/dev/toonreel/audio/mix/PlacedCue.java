package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.media.AudioSource;
import dev.toonreel.time.SmoothStep;

/** A cue on the sample clock, from frame {@code start} up to {@code end}. */
record PlacedCue(Cue cue, long start, long end, boolean cut) {
  static PlacedCue of(Cue cue, long filmFrames) {
    long start = Math.round(cue.start() * AudioSource.RATE);
    // Rounding the length, not the end, keeps the last sample of a cue that ends with its clip.
    long allowed = Math.round((cue.end() - cue.start()) * AudioSource.RATE);
    long length = Math.min(Math.min(allowed, filmFrames - start), cue.clip().frames());
    return new PlacedCue(cue, start, start + length, length < cue.clip().frames());
  }

  /** Adds this cue's share to a block that starts at frame {@code first}. */
  void addTo(float[] sum, long first, ClipCache clips, float[] scratch) {
    long from = Math.max(first, start);
    int count = (int) (Math.min(first + sum.length / 2, end) - from);
    clips.read(cue.clip(), from - start, count, scratch);
    int offset = 2 * (int) (from - first);
    for (int i = 0; i < count; i++) {
      double fade = cut ? SmoothStep.at((double) (end - from - i) / Clip.CUT_FRAMES) : 1;
      float gain = (float) (cue.volume() * fade);
      sum[offset + 2 * i] += gain * scratch[2 * i];
      sum[offset + 2 * i + 1] += gain * scratch[2 * i + 1];
    }
  }
}
