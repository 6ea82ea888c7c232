package dev.toonreel.audio.lips;

import dev.toonreel.puppet.rig.Mouth;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Chooses mouth shapes for timed sounds: the lips always close, and nothing flickers. */
final class Visemes {
  /** A shape that would be briefer than this gives its time to its neighbours. */
  private static final double BRIEFEST = 0.055;

  /** Closed lips are held at least so long, which is more than a frame at 15 a second. */
  private static final double CLOSED = 0.07;

  /** Lips move a little before the sound is heard. */
  private static final double LEAD = 0.015;

  /** The shortest silence in which the mouth comes to rest. */
  private static final double REST = 0.1;

  /** A vowel shorter than this has no time to open wide, or to glide to a second shape. */
  private static final double FULL_VOWEL = 0.07;

  private static final double GLIDING_VOWEL = 0.14;

  private final NavigableMap<Double, Mouth> changes = new TreeMap<>();

  private Visemes() {}

  static Lips of(List<TimedPhone> sounds) {
    Visemes mouth = new Visemes();
    for (int i = 0; i < sounds.size(); i++) {
      TimedPhone sound = sounds.get(i);
      mouth.say(sound);
      if (i + 1 == sounds.size() || sounds.get(i + 1).start() - sound.end() >= REST) {
        mouth.show(Mouth.X, sound.end());
      }
    }
    return new Lips(mouth.changes);
  }

  private void say(TimedPhone sound) {
    Phone phone = sound.phone();
    double length = sound.end() - sound.start();
    double start = sound.start() - LEAD;
    if (phone.first == Mouth.A) {
      show(Mouth.A, Math.min(start, sound.end() - LEAD - CLOSED));
    } else if (phone == Phone.IH && sound.stress() > 0) {
      // Between consonants, which show the same teeth, a stressed word would pass unseen.
      show(Mouth.C, start);
    } else {
      show(phone.first == Mouth.D && length < FULL_VOWEL ? Mouth.C : phone.first, start);
    }
    if (length >= GLIDING_VOWEL && phone.last != phone.first) {
      show(phone.last, start + 0.6 * length);
    }
  }

  private void show(Mouth shape, double wanted) {
    double time = Math.max(0, wanted);
    Map.Entry<Double, Mouth> shown = changes.lastEntry();
    if (shown != null && shown.getValue() != shape && time - shown.getKey() < BRIEFEST) {
      if (shown.getValue() == Mouth.A) {
        time = shown.getKey() + BRIEFEST;
      } else {
        changes.pollLastEntry();
        time = Math.min(time, (time + shown.getKey()) / 2);
        shown = changes.lastEntry();
      }
    }
    if (shown == null || shown.getValue() != shape) {
      changes.put(time, shape);
    }
  }
}
