package dev.toonreel.audio.english;

import dev.toonreel.audio.lips.Phone;
import dev.toonreel.audio.lips.Syllable.Break;
import dev.toonreel.audio.lips.TimedPhone;
import java.util.ArrayList;
import java.util.List;

/**
 * A word as it is said. One typed word, such as "$4.50", may give several.
 *
 * @param typed which of the line's typed words it is said for, or -1 for a sign between them
 * @param stress 0 for a word that is passed over, up to 1 for one that is shouted
 */
public record SpokenWord(
    String spelling, int typed, Pronunciation sounds, double stress, Break after) {
  /** Returns one of its sounds at a time. */
  public TimedPhone timed(int index, double start, double end) {
    return new TimedPhone(
        sounds.phones().get(index), typed, index == sounds.main() ? stress : 0, start, end);
  }

  /** Returns its sounds spread over a time, the vowels longer than the rest. */
  public List<TimedPhone> spread(double start, double end) {
    List<TimedPhone> timed = new ArrayList<>();
    double unit = (end - start) / (sounds.phones().size() + sounds.vowels().size() / 2.0);
    double time = start;
    for (Phone phone : sounds.phones()) {
      double next = Math.min(end, time + unit * (phone.isVowel() ? 1.5 : 1));
      timed.add(timed(timed.size(), time, next));
      time = next;
    }
    return timed;
  }
}
