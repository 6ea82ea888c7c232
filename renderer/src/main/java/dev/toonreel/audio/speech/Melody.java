package dev.toonreel.audio.speech;

import dev.toonreel.audio.lips.Syllable;
import dev.toonreel.audio.lips.Syllable.Break;
import dev.toonreel.audio.lips.TimedSyllable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The tune of a babbled line: each phrase drifts down, and its punctuation shapes the end. */
final class Melody {
  /** A syllable's glide, in semitones from the voice's own pitch, and its loudness. */
  record Note(double from, double to, double level) {}

  /** Small steps that keep the tune lively without sounding lost. */
  private static final double[] STEPS = {-1.5, -0.75, 0, 0, 0.75, 1.5};

  private static final double DRIFT = 2.5;
  private static final double ACCENT = 3;
  private static final double EXCLAIMED = 3;

  private Melody() {}

  /** Returns one note a beat. The last beat must end a sentence. */
  static List<Note> of(List<TimedSyllable> beats, long seed) {
    long tune = seed;
    for (TimedSyllable beat : beats) {
      tune = 31 * tune + (long) beat.syllable().vowel().formants().second();
    }
    Random random = new Random((tune * 0x9E3779B97F4A7C15L) >>> 16);
    List<Note> notes = new ArrayList<>();
    for (int end = 0; end < beats.size(); end++) {
      if (beats.get(end).syllable().after().endsSentence()) {
        addSentence(beats.subList(notes.size(), end + 1), random, notes);
      }
    }
    return notes;
  }

  private static void addSentence(List<TimedSyllable> beats, Random random, List<Note> notes) {
    boolean exclaimed = beats.get(beats.size() - 1).syllable().after() == Break.EXCLAMATION;
    double lift = exclaimed ? EXCLAIMED : 0;
    for (int i = 0; i < beats.size(); i++) {
      Syllable syllable = beats.get(i).syllable();
      double line = lift + DRIFT * (0.5 - (i + 0.5) / beats.size());
      double pitch = line + ACCENT * syllable.stress() + STEPS[random.nextInt(STEPS.length)] - 0.5;
      double level = (0.8 + 0.25 * syllable.stress()) * (exclaimed ? 1.15 : 1);
      notes.add(
          switch (syllable.after()) {
            case QUESTION -> new Note(line - 0.5, line + 8, level);
            case EXCLAMATION -> new Note(line + 4.5, line - 1, level);
            case STOP -> new Note(line + 1, line - 3, 0.9 * level);
            case COMMA -> new Note(pitch - 1, pitch + 1, level);
            case WORD, NONE -> new Note(pitch + 0.3, pitch - 0.5, level);
          });
    }
  }
}
