package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.LoudnessMeter;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.SampleStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the gains that make a film's voices even, and the film as loud as it should be. */
final class Levelling {
  /** 40 dB. What is fainter still was not meant to be heard. */
  private static final double MOST_GAIN = 100;

  /** 12 dB. A film of nothing but clicks is left too quiet rather than crushed. */
  private static final double MOST_TOLL = 4;

  /** 2 dB. */
  private static final double SMALL_TOLL = 1.26;

  private static final int MOST_TRIES = 20;

  /** A twentieth of a decibel. */
  private static final double CLOSE_ENOUGH = 1.006;

  private Levelling() {}

  /**
   * Brings each recording to the level of speech. Made speech is brought there as a whole, so that
   * a whisper stays softer than a shout. Built-in sounds are made to go with that level already.
   */
  static Stem even(Stem stem) {
    Map<Clip, Double> known = new HashMap<>();
    ToDoubleFunction<Clip> loudness = clip -> known.computeIfAbsent(clip, Levelling::loudness);
    ToDoubleFunction<Clip> own =
        clip -> clip.isRecorded() ? toSpeech(loudness.applyAsDouble(clip)) : 1;
    Predicate<Cue> made = cue -> cue.speech() && !cue.clip().isRecorded();
    double voices =
        toSpeech(together(stem.cues().stream().filter(made).map(Cue::clip).toList(), loudness));
    return new Stem(
        stem.cues().stream()
            .map(cue -> cue.times(made.test(cue) ? voices : own.applyAsDouble(cue.clip())))
            .toList(),
        stem.music().stream()
            .map(
                cue ->
                    new MusicCue(
                        cue.music().times(own.applyAsDouble(cue.music().clip())),
                        cue.start(),
                        cue.end()))
            .toList());
  }

  private static double toSpeech(double loudness) {
    return Math.min(MOST_GAIN, LoudnessMeter.gain(loudness, LoudnessMeter.SPEECH));
  }

  /** A dozen lines from all through a film tell its voices' level as well as all would. */
  private static double together(List<Clip> lines, ToDoubleFunction<Clip> loudness) {
    int stride = Math.max(1, lines.size() / 12) | 1;
    return IntStream.iterate(0, i -> i < lines.size(), i -> i + stride)
        .mapToDouble(i -> loudness.applyAsDouble(lines.get(i)))
        .filter(Double::isFinite)
        .average()
        .orElse(LoudnessMeter.SPEECH);
  }

  private static double loudness(Clip clip) {
    LoudnessMeter meter = new LoudnessMeter();
    float[] block = new float[AudioSource.RATE];
    try (SampleStream stream = clip.open()) {
      for (int count = stream.read(block); count > 0; count = stream.read(block)) {
        meter.add(block, count);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot play " + clip + ": " + e.getMessage(), e);
    }
    return meter.integrated();
  }

  /** Returns the gain at which a film meets a target after the limiter's toll. */
  static double gainFor(Sum film, long frames, double target) {
    LoudnessMeter plain = listen(film.open(), frames);
    double gain = foreseen(plain, target);
    if (gain < SMALL_TOLL * LoudnessMeter.gain(plain.integrated(), target)) {
      return gain;
    }
    // The forecast knows no peaks between samples, which tell once the limiter works hard.
    double heard = listen(new Limiter(film.open(), gain, Ceiling.TRUE_PEAK), frames).integrated();
    return foreseen(plain, target + Math.max(0, target - heard));
  }

  private static LoudnessMeter listen(AudioSource film, long frames) {
    LoudnessMeter meter = new LoudnessMeter();
    float[] block = new float[AudioSource.RATE / 5];
    for (long first = 0; first < frames; first += block.length / 2) {
      film.read(first, block);
      meter.add(block, (int) Math.min(block.length / 2, frames - first));
    }
    return meter;
  }

  private static double foreseen(LoudnessMeter plain, double target) {
    double gain = Math.min(MOST_GAIN, LoudnessMeter.gain(plain.integrated(), target));
    double most = Math.min(MOST_GAIN, MOST_TOLL * gain);
    for (int i = 0; i < MOST_TRIES; i++) {
      double lacking =
          LoudnessMeter.gain(
              plain.integrated(Limiter.foresee(plain, gain, Ceiling.TRUE_PEAK)), target);
      gain = Math.min(most, gain * lacking);
      if (lacking < CLOSE_ENOUGH) {
        break;
      }
    }
    return gain;
  }
}
