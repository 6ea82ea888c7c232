package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.media.AudioSource;
import dev.toonreel.time.SmoothStep;
import org.jspecify.annotations.Nullable;

/** Plays the music: looped, faded and lowered under speech. For one thread. */
final class MusicTrack {
  /** Frames on each side of the loop's seam that show how fast the music itself moves. */
  private static final int SEAM_FRAMES = 64;

  private final Music music;
  private final Ducking ducking;
  private final ClipCache clips;
  private final long length;
  private final long end;
  private final double fadeIn;
  private final double fadeOut;
  private float @Nullable [] seamStep;

  MusicTrack(Music music, long filmFrames, Ducking ducking, ClipCache clips) {
    this.music = music;
    this.ducking = ducking;
    this.clips = clips;
    this.length = music.clip().frames();
    this.end = music.loop() ? filmFrames : Math.min(filmFrames, length);
    this.fadeIn = Math.min(music.fade() * AudioSource.RATE, end / 2.0);
    this.fadeOut = end == length ? fadeIn : Math.max(fadeIn, Clip.CUT_FRAMES);
  }

  /** Adds the music to a block that starts at frame {@code first}. */
  void addTo(float[] sum, long first) {
    long stop = Math.min(first + sum.length / 2, end);
    float[] samples = new float[sum.length];
    for (long from = Math.max(0, first); from < stop; ) {
      long inClip = from % length;
      int count = (int) Math.min(stop - from, length - inClip);
      if (from >= length && inClip < Clip.CUT_FRAMES) {
        readAfterSeam((int) inClip, count, samples);
      } else {
        clips.read(music.clip(), inClip, count, samples);
      }
      int offset = 2 * (int) (from - first);
      for (int i = 0; i < count; i++) {
        float gain = (float) gain(from + i);
        sum[offset + 2 * i] += gain * samples[2 * i];
        sum[offset + 2 * i + 1] += gain * samples[2 * i + 1];
      }
      from += count;
    }
  }

  private double gain(long frame) {
    double in = fadeIn > 0 ? SmoothStep.at(frame / fadeIn) : 1;
    double out = fadeOut > 0 ? SmoothStep.at((end - frame) / fadeOut) : 1;
    return music.volume() * in * out * (1 + (music.duck() - 1) * ducking.depth(frame));
  }

  /** Eases out the step from the end to the start. A crossfade would put the beat early. */
  private void readAfterSeam(int inClip, int count, float[] samples) {
    if (seamStep == null) {
      seamStep = measureSeam();
    }
    float[] step = seamStep;
    clips.read(music.clip(), inClip, count, samples);
    for (int i = 0; i < 2 * count; i++) {
      int frame = inClip + i / 2;
      samples[i] += (float) (step[i % 2] * SmoothStep.at(1 - (double) frame / Clip.CUT_FRAMES));
    }
  }

  /** Returns each channel's step, or 0 where it is like its neighbours: a seamless loop. */
  private float[] measureSeam() {
    int count = (int) Math.min(SEAM_FRAMES, length);
    float[] tail = new float[2 * count];
    float[] head = new float[2 * count];
    clips.read(music.clip(), length - count, count, tail);
    clips.read(music.clip(), 0, count, head);
    float[] step = new float[2];
    for (int channel = 0; channel < 2; channel++) {
      float usual = 0;
      for (int i = 2 + channel; i < 2 * count; i += 2) {
        usual = Math.max(usual, Math.abs(tail[i] - tail[i - 2]));
        usual = Math.max(usual, Math.abs(head[i] - head[i - 2]));
      }
      float across = tail[2 * count - 2 + channel] - head[channel];
      step[channel] = Math.abs(across) > 1.5 * usual ? across : 0;
    }
    return step;
  }
}
