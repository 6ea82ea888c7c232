package dev.toonreel.audio.clip;

import dev.toonreel.media.AudioSource;
import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;

/** How loud a sound is in each hundredth of a second, in whole decibels of full scale. */
public final class Loudness {
  static final int FRAMES_A_STEP = AudioSource.RATE / 100;
  public static final double STEP = 0.01;
  private static final int SILENCE = -100;

  /** Anything quieter is not speech. */
  public static final int FAINTEST = -65;

  /** For a sound that nobody needs to listen to. */
  public static final Loudness UNMEASURED = new Loudness(new byte[0]);

  private final byte[] decibels;

  private Loudness(byte[] decibels) {
    this.decibels = decibels;
  }

  public int steps() {
    return decibels.length;
  }

  /** Returns the level of a step; outside the sound there is silence. */
  public int at(int step) {
    return step < 0 || step >= decibels.length ? SILENCE : decibels[step];
  }

  public boolean isSilent() {
    return IntStream.range(0, steps()).allMatch(step -> at(step) < FAINTEST);
  }

  /** Measures a sound as it goes by. */
  static final class Meter {
    private final ByteArrayOutputStream levels = new ByteArrayOutputStream();

    /** Takes whole steps, but for the last block of a sound. */
    void add(float[] stereo, int frames) {
      for (int from = 0; from < frames; from += FRAMES_A_STEP) {
        int to = Math.min(frames, from + FRAMES_A_STEP);
        double power = 0;
        for (int i = 2 * from; i < 2 * to; i++) {
          power += stereo[i] * stereo[i];
        }
        double level = 10 * StrictMath.log10(power / (2 * FRAMES_A_STEP));
        levels.write((int) Math.round(Math.max(SILENCE, level)));
      }
    }

    Loudness finish() {
      return new Loudness(levels.toByteArray());
    }
  }
}
