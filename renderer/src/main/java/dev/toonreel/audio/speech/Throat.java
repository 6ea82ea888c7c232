package dev.toonreel.audio.speech;

import dev.toonreel.audio.lips.Formants;
import dev.toonreel.media.AudioSource;
import dev.toonreel.time.SmoothStep;
import java.util.Arrays;

/**
 * A soft voice: a sum of harmonics weighted by three formants, and a little filtered breath. Adding
 * harmonics, in place of filtering a buzz, cannot alias or ring, and keeps every vowel equally loud
 * at every pitch. Only exactly specified arithmetic is used, so every machine gives the same
 * samples.
 */
final class Throat {
  /** Frames between two changes of aim. */
  static final int BLOCK = 128;

  /**
   * Where the voice is heading.
   *
   * @param pitch semitones from the voice's own
   * @param noisePitch the middle of the breath's band, in Hz
   */
  record Aim(double pitch, double voicing, Formants formants, double noise, double noisePitch) {}

  private static final double LOWEST = 60;
  private static final double HIGHEST = 900;

  /** Harmonics fade out towards this, in Hz. */
  private static final double TOP = 5200;

  private static final int HARMONICS = 48;

  /** The root mean square of a full vowel: about as loud as recorded speech. */
  private static final double LEVEL = 0.14;

  private static final double BREATH_LEVEL = 0.05;
  private static final double INAUDIBLE = 1e-4;

  private final double basePitch;

  /** Small creatures have high voices and high formants. */
  private final double smallness;

  private final Glide pitch = new Glide(0.012);
  private final Glide voicing = new Glide(0.006);
  private final Glide noise = new Glide(0.005);
  private final Glide first = new Glide(0.008);
  private final Glide second = new Glide(0.011);
  private final Glide third = new Glide(0.011);
  private final Breath breath = new Breath();
  private final double[] amplitudes = new double[HARMONICS];
  private final double[] weights = new double[HARMONICS];
  private final double[] twiceCosine = new double[BLOCK];
  private final double[] harmonic = new double[BLOCK];
  private final double[] below = new double[BLOCK];
  private final double[] sum = new double[BLOCK];
  private double phase;

  Throat(Voice.Babble voice) {
    basePitch = Math.max(LOWEST, Math.min(HIGHEST, voice.pitch()));
    double quirk = Math.floorMod((voice.seed() * 0x9E3779B97F4A7C15L) >>> 20, 101) / 1000.0 - 0.05;
    smallness = StrictMath.pow(basePitch / 120, 0.27) * (1 + quirk);
  }

  /** Fills a block while moving towards an aim. */
  void sound(Aim aim, float[] block) {
    double hertz = basePitch * StrictMath.pow(2, pitch.towards(aim.pitch()) / 12);
    Formants formants =
        new Formants(
            smallness * first.towards(aim.formants().first()),
            smallness * second.towards(aim.formants().second()),
            smallness * third.towards(aim.formants().third()));
    weigh(hertz, formants, voicing.towards(aim.voicing()));
    addHarmonics(2 * Math.PI * hertz / AudioSource.RATE);
    double breathLevel = noise.towards(aim.noise());
    breath.addTo(sum, breathLevel < INAUDIBLE ? 0 : BREATH_LEVEL * breathLevel, aim.noisePitch());
    for (int i = 0; i < BLOCK; i++) {
      block[i] = (float) sum[i];
    }
  }

  private void weigh(double hertz, Formants formants, double level) {
    Arrays.fill(weights, 0);
    if (level < INAUDIBLE) {
      return;
    }
    double top = Math.min(TOP, hertz * (HARMONICS + 1));
    // Wide formants keep a high voice's few harmonics from jumping in and out of them.
    double width = 70 + 0.3 * hertz;
    double power = 0;
    for (int k = 0; k < HARMONICS && hertz * (k + 1) < top; k++) {
      double f = hertz * (k + 1);
      weights[k] =
          SmoothStep.at(2 * (1 - f / top))
              / (k + 1)
              * resonance(f, formants.first(), width)
              * resonance(f, formants.second(), 1.4 * width)
              * resonance(f, formants.third(), 2.4 * width);
      power += weights[k] * weights[k] / 2;
    }
    double scale = LEVEL * level / Math.sqrt(power);
    for (int k = 0; k < HARMONICS; k++) {
      weights[k] *= scale;
    }
  }

  private static double resonance(double f, double centre, double width) {
    double off = centre * centre - f * f;
    return centre * centre / Math.sqrt(off * off + width * width * f * f);
  }

  /** Each harmonic follows from the two below it: sin (k+1)x = 2 cos x sin kx - sin (k-1)x. */
  private void addHarmonics(double step) {
    Arrays.fill(sum, 0);
    double sine = StrictMath.sin(phase);
    double cosine = StrictMath.cos(phase);
    double stepSine = StrictMath.sin(step);
    double stepCosine = StrictMath.cos(step);
    for (int i = 0; i < BLOCK; i++) {
      harmonic[i] = sine;
      below[i] = 0;
      twiceCosine[i] = 2 * cosine;
      double turned = sine * stepCosine + cosine * stepSine;
      cosine = cosine * stepCosine - sine * stepSine;
      sine = turned;
    }
    phase = (phase + BLOCK * step) % (2 * Math.PI);
    for (int k = 0; k < HARMONICS && (weights[k] > 0 || amplitudes[k] > 0); k++) {
      double amplitude = amplitudes[k];
      double slope = (weights[k] - amplitude) / BLOCK;
      for (int i = 0; i < BLOCK; i++) {
        double wave = harmonic[i];
        sum[i] += amplitude * wave;
        amplitude += slope;
        harmonic[i] = twiceCosine[i] * wave - below[i];
        below[i] = wave;
      }
      amplitudes[k] = weights[k];
    }
  }

  /** Follows a value through two lags in a row, so that it starts and stops gently. */
  private static final class Glide {
    private final double share;
    private double halfway = Double.NaN;
    private double value;

    Glide(double seconds) {
      share = 1 - StrictMath.exp(-BLOCK / (seconds * AudioSource.RATE));
    }

    double towards(double aim) {
      if (Double.isNaN(halfway)) {
        halfway = aim;
        value = aim;
      }
      halfway += share * (aim - halfway);
      value += share * (halfway - value);
      return value;
    }
  }
}
