package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Cadence;
import dev.toonreel.media.AudioSource;

/**
 * Music on the sample clock, from frame {@code start} up to {@code end}.
 *
 * @param close the frame at which its cadence takes over; {@code end} if none does
 */
record PlacedMusic(Music music, long start, long close, long end) {
  /** Seconds for which the last chord must ring to be heard as an ending. */
  private static final double RING = 1.2;

  static PlacedMusic of(MusicCue cue, long filmFrames) {
    Music music = cue.music();
    long start = frames(cue.start());
    long end = Math.min(filmFrames, frames(cue.end()));
    if (!music.loop()) {
      end = Math.min(end, start + music.clip().frames());
    }
    Cadence cadence = music.cadence();
    if (cadence != null) {
      double latest = (double) (end - start) / AudioSource.RATE - cadence.lastChord() - RING;
      double bars = Math.floor(latest / cadence.bar());
      if (bars >= 0) {
        long close = start + frames(bars * cadence.bar());
        return new PlacedMusic(music, start, close, Math.min(end, close + cadence.clip().frames()));
      }
    }
    return new PlacedMusic(music, start, end, end);
  }

  private static long frames(double seconds) {
    return Math.round(seconds * AudioSource.RATE);
  }
}
