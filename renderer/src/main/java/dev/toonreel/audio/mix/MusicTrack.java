package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Cadence;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.media.AudioSource;
import dev.toonreel.time.SmoothStep;
import org.jspecify.annotations.Nullable;

/** Plays the music: looped, faded and lowered under speech. For one thread. */
final class MusicTrack {
  /** Frames on each side of the loop's seam that show how fast the music itself moves. */
  private static final int SEAM_FRAMES = 64;

  /** The loop is gone by the bar line, so that its next notes never sound under the cadence's. */
  private static final int HANDOVER_FRAMES = AudioSource.RATE / 25;

  private final Music music;
  private final Ducking ducking;
  private final ClipCache clips;
  private final long length;
  private final long start;
  private final long close;
  private final long end;
  private final double fadeIn;
  private final double fadeOut;
  private float @Nullable [] seamStep;

  MusicTrack(PlacedMusic placed, Ducking ducking, ClipCache clips) {
    this.music = placed.music();
    this.ducking = ducking;
    this.clips = clips;
    this.length = music.clip().frames();
    this.start = placed.start();
    this.close = placed.close();
    this.end = placed.end();
    this.fadeIn = Math.min(music.fade() * AudioSource.RATE, (end - start) / 2.0);
    this.fadeOut = end - start == length ? fadeIn : Math.max(fadeIn, Clip.CUT_FRAMES);
  }

  /** Adds the music to a block that starts at frame {@code first}. */
  void addTo(float[] sum, long first, float[] scratch) {
    long stop = Math.min(first + sum.length / 2, end);
    for (long from = Math.max(start, first); from < stop; ) {
      int count = read(from, stop, scratch);
      int offset = 2 * (int) (from - first);
      for (int i = 0; i < count; i++) {
        float gain = (float) gain(from + i);
        sum[offset + 2 * i] += gain * scratch[2 * i];
        sum[offset + 2 * i + 1] += gain * scratch[2 * i + 1];
      }
      from += count;
    }
  }

  /** Reads up to a frame, or to the next seam, and returns how many frames that was. */
  private int read(long from, long stop, float[] samples) {
    Cadence cadence = music.cadence();
    if (cadence != null && from >= close) {
      clips.read(cadence.clip(), from - close, (int) (stop - from), samples);
      return (int) (stop - from);
    }
    long inClip = (from - start) % length;
    int count = (int) Math.min(Math.min(stop, close) - from, length - inClip);
    if (from - start >= length && inClip < Clip.CUT_FRAMES) {
      readAfterSeam((int) inClip, count, samples);
    } else {
      clips.read(music.clip(), inClip, count, samples);
    }
    return count;
  }

  private double gain(long frame) {
    double in = frame - start < fadeIn ? SmoothStep.at((frame - start) / fadeIn) : 1;
    double out = end - frame < fadeOut ? SmoothStep.at((end - frame) / fadeOut) : 1;
    double handover =
        close < end && frame < close
            ? SmoothStep.at((double) (close - frame) / HANDOVER_FRAMES)
            : 1;
    return music.volume() * in * out * handover * (1 + (music.duck() - 1) * ducking.depth(frame));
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
