package dev.toonreel.audio.synth;

import dev.toonreel.media.AudioSource;
import dev.toonreel.time.SmoothStep;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Plays one note, in one channel: partials, then filters, then the envelope. */
final class NotePlayer {
  /** Pitch and filters move once in so many frames, and the level in straight lines. */
  private static final int BLOCK = 24;

  private final Timbre timbre;
  private final double pitch;
  private final double held;
  private final List<Oscillator> oscillators;
  private final Resonator[] formants;
  private final Resonator lowPass = new Resonator(Math.sqrt(0.5));
  private final double[] flutters;

  private NotePlayer(Timbre timbre, double pitch, double length, SplittableRandom random) {
    this.timbre = timbre;
    this.pitch = pitch;
    this.held = Math.min(length, timbre.decay());
    this.oscillators =
        timbre.partials().stream().map(partial -> new Oscillator(timbre, partial, random)).toList();
    this.formants =
        timbre.formants().stream().map(each -> new Resonator(timbre.q())).toArray(Resonator[]::new);
    this.flutters =
        random.doubles((long) ((held + timbre.release()) * timbre.flutter().rate()) + 2).toArray();
  }

  static float[] play(Timbre timbre, double pitch, double length, SplittableRandom random) {
    return new NotePlayer(timbre, pitch, length, random).play();
  }

  private float[] play() {
    float[] samples = new float[timbre.frames(held)];
    double[] block = new double[BLOCK];
    double from = 0;
    for (int first = 0; first + BLOCK <= samples.length; first += BLOCK) {
      double time = (double) (first + BLOCK) / AudioSource.RATE;
      fill(block, time);
      double to = first + 2 * BLOCK > samples.length ? 0 : level(time);
      for (int i = 0; i < BLOCK; i++) {
        samples[first + i] = (float) (block[i] * (from + (to - from) * i / BLOCK));
      }
      from = to;
    }
    return samples;
  }

  private void fill(double[] block, double time) {
    double semitones =
        timbre.glide().at(time / held)
            + timbre.vibrato().depth() * Oscillator.sine(time * timbre.vibrato().rate());
    double now = semitones == 0 ? pitch : pitch * Notation.ratio(semitones);
    Arrays.fill(block, 0);
    for (Oscillator oscillator : oscillators) {
      oscillator.addTo(block, now);
    }
    double sweep = timbre.sweep().at(time / held);
    if (formants.length > 0) {
      resonate(block, sweep);
    }
    if (timbre.low() > 0) {
      lowPass.tune(timbre.low() * sweep);
      for (int i = 0; i < BLOCK; i++) {
        block[i] = lowPass.low(block[i]);
      }
    }
  }

  private void resonate(double[] block, double sweep) {
    for (int i = 0; i < formants.length; i++) {
      formants[i].tune(timbre.formants().get(i) * sweep);
    }
    for (int i = 0; i < BLOCK; i++) {
      double sum = 0;
      for (Resonator formant : formants) {
        sum += formant.band(block[i]);
      }
      block[i] = sum;
    }
  }

  /** Attack and release are quarter sines, so noise that overlaps itself keeps its power. */
  private double level(double time) {
    double attack = Oscillator.sine(Math.min(1, time / timbre.attack()) / 4);
    double release = Oscillator.sine((1 + Math.max(0, time - held) / timbre.release()) / 4);
    double tremolo = (1 - Oscillator.sine(time * timbre.tremolo().rate() + 0.25)) / 2;
    double place = time * timbre.flutter().rate();
    int before = (int) place;
    double flutter =
        flutters[before]
            + SmoothStep.at(place - before) * (flutters[before + 1] - flutters[before]);
    return attack
        * release
        * timbre.swell().at(time / held)
        * (1 - timbre.tremolo().depth() * tremolo)
        * (1 - timbre.flutter().depth() * flutter);
  }
}
