package dev.toonreel.audio.talker;

import dev.toonreel.audio.clip.Fourier;
import dev.toonreel.time.SmoothStep;
import java.util.Arrays;
import java.util.Random;

/**
 * Plays frames of pitch, voicing and spectrum. Pulses and noise are filtered a frame at a time in
 * the frequency domain, where a longer or shorter throat is only another table of frequencies.
 */
final class Vocoder {
  private static final int HOP = (int) Math.round(Recital.RATE * VoiceModel.FRAME);
  private static final int SIZE = 512;
  private static final int BINS = SIZE / 2;
  private static final Fourier FOURIER = new Fourier(SIZE);

  /** The rate and the frequency warping of the models' mel-cepstra. */
  private static final double MODEL_RATE = 48_000;

  private static final double WARP = 0.55;

  /** The middle of each band of voicing, in Hz. */
  private static final double[] BAND_MIDDLES = {1400, 4400, 8800, 15_000, 21_000};

  /** A band's strength in noise, and where it counts as fully voiced. */
  private static final double NOISY = 0.15;

  private static final double PURE = 0.8;

  /** Samples to each side of a pulse that falls between two. */
  private static final int PULSE_REACH = 6;

  /** Samples before a frame's window, for what filters without delay spread ahead of it. */
  private static final int MARGIN = 12;

  private final VoiceColour colour;
  private final float[][] cosines = new float[BINS][VoiceModel.COEFFICIENTS];
  private final float[][] sines = new float[BINS][VoiceModel.COEFFICIENTS];
  private final float[] slope = new float[BINS];

  /** Each bin's place among the bands. */
  private final float[] band = new float[BINS];

  private final float[] window = new float[2 * HOP];
  private final float[] real = new float[SIZE];
  private final float[] imaginary = new float[SIZE];
  private final Random random = new Random(1);

  Vocoder(VoiceColour colour) {
    this.colour = colour;
    for (int k = 1; k < BINS; k++) {
      double hertz = (double) k * Recital.RATE / SIZE;
      double heard = hertz / colour.size();
      double angle = 2 * Math.PI * heard / MODEL_RATE;
      double warped = angle + 2 * Math.atan2(WARP * Math.sin(angle), 1 - WARP * Math.cos(angle));
      for (int m = 0; m < VoiceModel.COEFFICIENTS; m++) {
        cosines[k][m] = (float) Math.cos(m * warped);
        sines[k][m] = (float) -Math.sin(m * warped);
      }
      double octaves = Math.log(Math.max(150, Math.min(4000, hertz)) / 500) / Math.log(2);
      slope[k] =
          (float)
              (Math.pow(10, colour.brightness() * octaves / 20)
                  * SmoothStep.at((BINS - k) / 24.0)
                  * SmoothStep.at(k / 2.0));
      int below = heard < BAND_MIDDLES[1] ? 0 : heard < BAND_MIDDLES[2] ? 1 : 2;
      band[k] =
          (float)
              (below
                  + SmoothStep.at(
                          (heard - BAND_MIDDLES[below])
                              / (BAND_MIDDLES[below + 1] - BAND_MIDDLES[below]))
                      * 0.999);
    }
    for (int i = 0; i < window.length; i++) {
      window[i] = (float) (0.5 - 0.5 * Math.cos(Math.PI * i / HOP));
    }
  }

  /** Takes a track for each band of voicing and each coefficient of the spectrum. */
  float[] play(float[] pitch, float[][] voicing, float[][] spectrum) {
    float[] sound = new float[pitch.length * HOP];
    float[] pulses = pulses(pitch);
    float[] noise = new float[sound.length];
    for (int i = 0; i < noise.length; i++) {
      noise[i] = (random.nextFloat() - 0.5f) * (float) Math.sqrt(12);
    }
    float[] cepstrum = new float[VoiceModel.COEFFICIENTS];
    float[] purity = new float[VoiceModel.BANDS];
    for (int t = 0; t < pitch.length; t++) {
      int start = t * HOP - HOP / 2;
      Arrays.fill(real, 0);
      Arrays.fill(imaginary, 0);
      for (int i = Math.max(0, -start); i < window.length && start + i < sound.length; i++) {
        real[MARGIN + i] = window[i] * pulses[start + i];
        imaginary[MARGIN + i] = window[i] * noise[start + i];
      }
      for (int m = 0; m < cepstrum.length; m++) {
        cepstrum[m] = spectrum[m][t];
      }
      for (int b = 0; b < purity.length; b++) {
        double share = (voicing[b][t] - NOISY) / (PURE - NOISY);
        purity[b] =
            pitch[t] == 0
                ? 0
                : (float) Math.max(0, Math.min(1, Math.min(1, share) - colour.breath()));
      }
      FOURIER.transform(real, imaginary);
      filter(cepstrum, purity);
      FOURIER.transform(imaginary, real);
      for (int i = Math.max(0, MARGIN - start);
          i < SIZE && start - MARGIN + i < sound.length;
          i++) {
        sound[start - MARGIN + i] += real[i];
      }
    }
    return sound;
  }

  /**
   * The pulses went in as the real part and the noise as the imaginary; one real sound comes out.
   */
  private void filter(float[] cepstrum, float[] purity) {
    real[0] = imaginary[0] = real[BINS] = imaginary[BINS] = 0;
    for (int k = 1; k < BINS; k++) {
      float level = 0;
      float phase = 0;
      float[] cosine = cosines[k];
      float[] sine = sines[k];
      for (int m = 0; m < cepstrum.length; m++) {
        level += cepstrum[m] * cosine[m];
        phase += cepstrum[m] * sine[m];
      }
      int below = (int) band[k];
      float pure = purity[below] + (band[k] - below) * (purity[below + 1] - purity[below]);
      float pulse = (float) Math.sqrt(pure);
      float hiss = (float) Math.sqrt(Math.max(0, 1 - pure));
      int mirror = SIZE - k;
      float x = pulse * (real[k] + real[mirror]) + hiss * (imaginary[k] + imaginary[mirror]);
      float y = pulse * (imaginary[k] - imaginary[mirror]) + hiss * (real[mirror] - real[k]);
      double gain = slope[k] * Math.exp(level);
      float along = (float) (gain * Math.cos(phase));
      float across = (float) (gain * Math.sin(phase));
      real[k] = real[mirror] = x * along - y * across;
      imaginary[k] = x * across + y * along;
      imaginary[mirror] = -imaginary[k];
    }
  }

  /** Returns a train of the same power as the noise. */
  private float[] pulses(float[] pitch) {
    float[] train = new float[pitch.length * HOP];
    boolean weak = false;
    for (double at = PULSE_REACH; at < train.length - PULSE_REACH; ) {
      int t = (int) (at / HOP);
      if (pitch[t] == 0) {
        at = (t + 1.0) * HOP;
        continue;
      }
      float next = t + 1 < pitch.length && pitch[t + 1] > 0 ? pitch[t + 1] : pitch[t];
      double period = Recital.RATE / (pitch[t] + (next - pitch[t]) * (at / HOP - t));
      double height = Math.sqrt(period) * (weak ? 1 - colour.growl() : 1);
      for (int i = (int) at - PULSE_REACH + 1; i <= (int) at + PULSE_REACH; i++) {
        double off = Math.PI * (i - at);
        train[i] +=
            (float)
                (height
                    * (off == 0 ? 1 : Math.sin(off) / off)
                    * (0.5 + 0.5 * Math.cos(off / PULSE_REACH)));
      }
      weak = !weak;
      at += period * (1 + 0.1 * colour.growl() * (random.nextDouble() - 0.5));
    }
    return train;
  }
}
