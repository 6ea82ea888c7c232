package dev.toonreel.audio.synth;

import dev.toonreel.media.AudioSource;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One partial of a note. */
final class Oscillator {
  private static final int TABLE_SIZE = 2048;
  private static final double[] SINES =
      IntStream.rangeClosed(0, TABLE_SIZE)
          .mapToDouble(i -> StrictMath.sin(2 * Math.PI * i / TABLE_SIZE))
          .toArray();

  /** 100 dB down, where a partial that has died is no longer worked out. */
  private static final double UNHEARD = 1e-5;

  private final Timbre.Wave wave;
  private final double ratio;
  private final double fall;
  private final Resonator band;
  private final SplittableRandom random;
  private double level;
  private double phase;

  Oscillator(Timbre timbre, Timbre.Partial partial, SplittableRandom random) {
    this.wave = timbre.wave();
    this.ratio = partial.ratio();
    this.level = partial.strength();
    this.band = new Resonator(timbre.q());
    this.random = random;
    double decay = timbre.decay() / StrictMath.pow(ratio, timbre.damping());
    this.fall = StrictMath.pow(0.001, 1 / (decay * AudioSource.RATE));
  }

  /** Returns the sine of so many turns, which is not negative. */
  static double sine(double turns) {
    double place = (turns - (int) turns) * TABLE_SIZE;
    int before = (int) place;
    return SINES[before] + (place - before) * (SINES[before + 1] - SINES[before]);
  }

  /** Adds its next samples, for a note that is now at this pitch. */
  void addTo(double[] block, double pitch) {
    double hertz = pitch * ratio;
    if (level < UNHEARD || hertz > Timbre.HIGHEST) {
      return;
    }
    if (wave == Timbre.Wave.NOISE) {
      band.tune(hertz);
    }
    double step = hertz / AudioSource.RATE;
    for (int i = 0; i < block.length; i++) {
      block[i] +=
          level
              * switch (wave) {
                case SINE -> sine(phase);
                case SAW -> saw(phase + 0.5, step);
                case SQUARE -> saw(phase + 0.5, step) - saw(phase, step);
                case NOISE -> band.band(2 * random.nextDouble() - 1);
              };
      level *= fall;
      phase += phase + step < 1 ? step : step - 1;
    }
  }

  /** The jump is rounded over two samples, since a sharp one folds back as false tones. */
  private static double saw(double turns, double step) {
    double phase = turns < 1 ? turns : turns - 1;
    double after = Math.max(0, 1 - phase / step);
    double before = Math.max(0, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
  }
}
