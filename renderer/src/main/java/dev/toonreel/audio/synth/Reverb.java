package dev.toonreel.audio.synth;

import dev.toonreel.media.AudioSource;

/**
 * A room, after Schroeder: echoes that darken as they die, blurred by all-pass filters.
 *
 * @param wet the level of the echoes against the sound's own
 * @param seconds in which they fall by 60 dB
 */
record Reverb(double wet, double seconds) {
  /** Delays in frames. They are primes, so that no two echoes keep falling together. */
  private static final int[][] ECHOES = {
    {1201, 1427, 1613, 1811, 2003, 2213}, {1259, 1381, 1667, 1777, 2063, 2161}
  };

  private static final int[] BLURS = {593, 241, 83};
  private static final float BLUR = 0.6f;
  private static final float BRIGHTNESS = 0.55f;

  /** Silence is kept this far from zero, below which floats are many times slower. */
  private static final float FLOOR = 1e-20f;

  int tailFrames() {
    return wet > 0 ? (int) (seconds * AudioSource.RATE) : 0;
  }

  void addTo(float[] stereo) {
    for (int channel = 0; channel < 2 && wet > 0; channel++) {
      float[] echoes = new float[stereo.length / 2];
      for (int delay : ECHOES[channel]) {
        echo(stereo, channel, delay, echoes);
      }
      for (int delay : BLURS) {
        blur(echoes, delay);
      }
      for (int i = 0; i < echoes.length; i++) {
        stereo[2 * i + channel] += echoes[i];
      }
    }
  }

  private void echo(float[] stereo, int channel, int delay, float[] echoes) {
    float feedback = (float) StrictMath.pow(0.001, delay / (seconds * AudioSource.RATE));
    float gain = (float) (wet * Math.sqrt((1 - feedback * feedback) / ECHOES[channel].length));
    float[] line = new float[delay];
    float dark = 0;
    for (int i = 0, at = 0; i < echoes.length; i++, at = at + 1 < delay ? at + 1 : 0) {
      dark += BRIGHTNESS * (line[at] - dark);
      echoes[i] += gain * dark;
      line[at] = stereo[2 * i + channel] + feedback * dark + FLOOR;
    }
  }

  private static void blur(float[] samples, int delay) {
    float[] line = new float[delay];
    for (int i = 0, at = 0; i < samples.length; i++, at = at + 1 < delay ? at + 1 : 0) {
      float fed = samples[i] + BLUR * line[at];
      samples[i] = line[at] - BLUR * fed;
      line[at] = fed;
    }
  }
}
