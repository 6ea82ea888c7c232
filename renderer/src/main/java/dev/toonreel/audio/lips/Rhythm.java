package dev.toonreel.audio.lips;

import java.util.ArrayList;
import java.util.List;

/** Times syllables so that a line with no recording is said within its reading time. */
public final class Rhythm {
  private static final double SYLLABLE = 0.165;
  private static final double STRESSED = 1.2;

  /** Speakers linger on the end of a phrase, which gives its melody room. */
  private static final double LINGERING = 1.55;

  /** Shares of the easy pace's time between which speech still sounds relaxed. */
  private static final double QUICKEST = 0.7;

  private static final double SLOWEST = 1.2;

  /** Silence before and after, so that two lines in a row do not run together. */
  private static final double LEAD_IN = 0.06;

  private static final double LEAD_OUT = 0.2;

  private Rhythm() {}

  public static List<TimedSyllable> fit(List<Syllable> syllables, double seconds) {
    double margins = Math.min(1, seconds);
    double available = seconds - margins * (LEAD_IN + LEAD_OUT);
    if (syllables.isEmpty() || available < SYLLABLE / 2) {
      return List.of();
    }
    List<Syllable> said = syllables;
    while (said.size() > 1 && easyTime(said) * QUICKEST > available) {
      double share = available / (easyTime(said) * QUICKEST);
      said = thinned(said, Math.max(1, (int) (said.size() * Math.min(share, 0.95))));
    }
    double pace = Math.min(SLOWEST, available / easyTime(said));
    List<TimedSyllable> beats = new ArrayList<>();
    double time = margins * LEAD_IN;
    for (Syllable syllable : said) {
      double end = time + pace * length(syllable);
      beats.add(new TimedSyllable(syllable, time, end));
      time = end + pace * syllable.after().pause;
    }
    return beats;
  }

  /** Joins neighbours, evenly, until there are only so many. */
  static List<Syllable> thinned(List<Syllable> syllables, int count) {
    List<Syllable> fewer = new ArrayList<>();
    for (int i = 0; i < syllables.size(); i++) {
      int slot = (int) ((long) i * count / syllables.size());
      if (slot == fewer.size()) {
        fewer.add(syllables.get(i));
      } else {
        fewer.set(slot, fewer.get(slot).joined(syllables.get(i)));
      }
    }
    return fewer;
  }

  private static double easyTime(List<Syllable> syllables) {
    double time = -syllables.get(syllables.size() - 1).after().pause;
    for (Syllable syllable : syllables) {
      time += length(syllable) + syllable.after().pause;
    }
    return time;
  }

  private static double length(Syllable syllable) {
    return SYLLABLE
        * (syllable.after().endsPhrase() ? LINGERING : syllable.stress() > 0 ? STRESSED : 1);
  }
}
