package dev.toonreel.audio.clip;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Brings made speech to the level that music and effects are made for. */
public final class SpeechLevel {
  /** The root mean square while someone speaks, which gives about -20 LUFS in two channels. */
  private static final double USUAL = 0.078;

  private static final double HIGHEST_PEAK = 0.85;

  /** What is this much weaker than the loudest moment is silence. */
  private static final double QUIET = 0.01;

  private SpeechLevel() {}

  /** Returns 16-bit samples at so many decibels over the usual level, less if they would clip. */
  public static short[] levelled(float[] sound, int rate, double decibels) {
    double[] powers = powers(sound, rate / 50);
    double gate = Arrays.stream(powers).max().orElse(0) * QUIET * QUIET * 10;
    double power = Arrays.stream(powers).filter(each -> each > gate).average().orElse(1);
    double peak = 0;
    for (float sample : sound) {
      peak = Math.max(peak, Math.abs(sample));
    }
    double gain =
        Math.min(USUAL * Math.pow(10, decibels / 20) / Math.sqrt(power), HIGHEST_PEAK / peak);
    short[] samples = new short[sound.length];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (short) Math.round(sound[i] * gain * Short.MAX_VALUE);
    }
    return samples;
  }

  /** Cuts the silence before and after a line down to a breath; nothing is left of mere silence. */
  public static float[] trimmed(float[] sound, int rate) {
    int step = rate / 100;
    double[] powers = powers(sound, step);
    double gate = Math.max(1e-8, Arrays.stream(powers).max().orElse(0) * QUIET * QUIET);
    int[] loud = IntStream.range(0, powers.length).filter(i -> powers[i] > gate).toArray();
    return loud.length == 0
        ? new float[0]
        : Arrays.copyOfRange(
            sound,
            Math.max(0, loud[0] - 4) * step,
            Math.min(sound.length, (loud[loud.length - 1] + 9) * step));
  }

  private static double[] powers(float[] sound, int step) {
    double[] powers = new double[(sound.length + step - 1) / step];
    for (int i = 0; i < sound.length; i++) {
      powers[i / step] += (double) sound[i] * sound[i] / step;
    }
    return powers;
  }
}
