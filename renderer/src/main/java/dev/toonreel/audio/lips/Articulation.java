package dev.toonreel.audio.lips;

import dev.toonreel.puppet.rig.Mouth;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Chooses mouth shapes for timed syllables, as an animator working on twos would. */
final class Articulation {
  /** Two frames at 24 a second; a briefer shape reads as flicker. */
  private static final double HOLD = 2.0 / 24;

  /** Lips move a little before the sound is heard. */
  private static final double LEAD = 0.03;

  /** How far a shape may push the next one back. */
  private static final double SLACK = 0.035;

  /** The shortest gap in which the mouth comes to rest. */
  private static final double PAUSE = 0.1;

  private final NavigableMap<Double, Mouth> changes = new TreeMap<>();
  private final double duration;
  private Mouth shown = Mouth.X;
  private double free;

  private Articulation(double duration) {
    this.duration = duration;
  }

  static Lips of(List<TimedSyllable> beats, double duration) {
    Articulation mouth = new Articulation(duration);
    for (int i = 0; i < beats.size(); i++) {
      TimedSyllable beat = beats.get(i);
      boolean pauses = i + 1 == beats.size() || beats.get(i + 1).start() - beat.end() >= PAUSE;
      mouth.say(
          beat.syllable(),
          beat.start() - LEAD,
          pauses ? beat.end() : beats.get(i + 1).start() - LEAD,
          pauses);
    }
    return new Lips(mouth.changes);
  }

  private void say(Syllable syllable, double start, double end, boolean pauses) {
    double from = Math.max(start, free);
    int room = (int) ((end + SLACK - from) / HOLD);
    Mouth vowel = syllable.vowel().mouth;
    Mouth onset = syllable.onset().mouth;
    if (room >= 2 && onset != Mouth.X && onset != shown) {
      // Teeth for the consonant and teeth again for EE would look frozen.
      show(onset, from);
      show(vowel == onset ? other(vowel) : vowel, from + HOLD);
    } else if (room >= 1) {
      show(vowel == shown ? other(vowel) : vowel, from);
    }
    if (syllable.closes() && room >= 3) {
      show(Mouth.A, end - HOLD);
    } else if (pauses && shown == Mouth.D && room >= 3) {
      show(Mouth.C, end - HOLD);
    }
    if (pauses) {
      show(Mouth.X, end);
    }
  }

  /** Returns the nearest shape that still shows as a change. */
  private static Mouth other(Mouth shape) {
    return switch (shape) {
      case B, D -> Mouth.C;
      case E -> Mouth.F;
      case F -> Mouth.E;
      default -> Mouth.B;
    };
  }

  private void show(Mouth shape, double wanted) {
    double time = Math.max(wanted, free);
    if (shape != shown && (shape == Mouth.X || time + HOLD <= duration)) {
      changes.put(time, shape);
      shown = shape;
      free = time + HOLD;
    }
  }
}
