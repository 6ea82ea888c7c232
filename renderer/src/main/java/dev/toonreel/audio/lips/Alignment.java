package dev.toonreel.audio.lips;

import dev.toonreel.audio.clip.Loudness;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Spreads a text's syllables over a recording. Its loudness gives the rhythm, since speech swells
 * once a syllable, and the text gives each swell its shape.
 */
public final class Alignment {
  /** Decibels under the loud parts, and over the background, at which speech starts. */
  private static final int RANGE = 28;

  private static final int OVER_NOISE = 6;

  /** However loud the background, what is this near the loud parts is speech. */
  private static final int LEAST_RANGE = 10;

  /** In steps of 10 ms. A shorter silence is a consonant, and a shorter sound a click. */
  private static final int SHORTEST_PAUSE = 12;

  private static final int SHORTEST_SOUND = 4;
  private static final int SHORTEST_SYLLABLE = 10;
  private static final int LONGEST_SYLLABLE = 36;

  /** Decibels by which the level dips between two syllables. */
  private static final int DIP = 3;

  private record Span(int from, int to) {}

  private final Loudness loudness;
  private final List<Span> swells = new ArrayList<>();

  private Alignment(Loudness loudness) {
    this.loudness = loudness;
  }

  public static List<TimedSyllable> of(List<Syllable> text, Loudness loudness) {
    List<Span> swells = new Alignment(loudness).findSwells();
    if (swells.isEmpty()) {
      return List.of();
    }
    List<Syllable> words = text.isEmpty() ? Syllables.of("halo medina") : text;
    List<Syllable> said = Rhythm.thinned(words, Math.min(words.size(), swells.size()));
    List<TimedSyllable> beats = new ArrayList<>();
    for (int i = 0; i < swells.size(); i++) {
      // A text far shorter than its recording is a title, not a transcript: go round it.
      boolean repeated = swells.size() > 2 * said.size();
      int index = repeated ? i % said.size() : (int) ((long) i * said.size() / swells.size());
      Span swell = swells.get(i);
      beats.add(
          new TimedSyllable(
              said.get(index), swell.from() * Loudness.STEP, swell.to() * Loudness.STEP));
    }
    return beats;
  }

  private List<Span> findSwells() {
    int gate = gate();
    int from = -1;
    int lastLoud = -1;
    for (int step = 0; step <= loudness.steps() + SHORTEST_PAUSE; step++) {
      if (loudness.at(step) >= gate) {
        from = from < 0 ? step : from;
        lastLoud = step;
      } else if (from >= 0 && step - lastLoud >= SHORTEST_PAUSE) {
        if (lastLoud + 1 - from >= SHORTEST_SOUND) {
          splitAtDips(from, lastLoud + 1);
        }
        from = -1;
      }
    }
    return swells;
  }

  private int gate() {
    int[] sorted = IntStream.range(0, loudness.steps()).map(loudness::at).sorted().toArray();
    if (sorted.length == 0) {
      return 0;
    }
    // The loud parts are the top twentieth, or the top third of a second if speech is rare.
    int loud = sorted[sorted.length - 1 - Math.min(sorted.length / 20, 33)];
    int noise = sorted[sorted.length / 10];
    int gate = Math.max(loud - RANGE, Math.min(noise + OVER_NOISE, loud - LEAST_RANGE));
    return Math.max(Loudness.FAINTEST, gate);
  }

  private void splitAtDips(int from, int to) {
    int start = from;
    double peak = level(from);
    double valley = peak;
    int valleyStep = from;
    for (int step = from; step < to; step++) {
      double level = level(step);
      if (peak - valley >= DIP && level - valley >= DIP) {
        // The consonant that makes the dip opens the next syllable.
        int border = valleyStep - 2;
        if (border - start >= SHORTEST_SYLLABLE && to - border >= SHORTEST_SYLLABLE) {
          addEvenly(start, border);
          start = border;
        }
        peak = Double.NEGATIVE_INFINITY;
      }
      if (level > peak || level < valley) {
        peak = Math.max(peak, level);
        valley = level;
        valleyStep = step;
      }
    }
    addEvenly(start, to);
  }

  /** Evens out the ripple of a low voice, whose waves are as long as a step. */
  private double level(int step) {
    return (loudness.at(step - 1) + 2.0 * loudness.at(step) + loudness.at(step + 1)) / 4;
  }

  private void addEvenly(int from, int to) {
    long parts = ((long) to - from + LONGEST_SYLLABLE - 1) / LONGEST_SYLLABLE;
    for (long i = 0; i < parts; i++) {
      swells.add(
          new Span(
              from + (int) ((to - from) * i / parts),
              from + (int) ((to - from) * (i + 1) / parts)));
    }
  }
}
