package dev.toonreel.audio.speech;

import dev.toonreel.audio.english.SpokenWord;
import dev.toonreel.audio.lips.TimedPhone;
import dev.toonreel.audio.lips.Word;
import dev.toonreel.audio.lips.WordCues;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Puts a line's sounds at the times that another program gives for its words. */
final class CuedSounds {
  /** How far ahead a word is looked for, where the two texts differ. */
  private static final int LOOK_AHEAD = 8;

  /** Seconds that a sound lasts at most in a word whose end is not given. */
  private static final double SLOWEST_SOUND = 0.14;

  private final List<WordCues.Cued> cues;
  private final double duration;
  private final List<TimedPhone> sounds = new ArrayList<>();

  private CuedSounds(List<WordCues.Cued> cues, double duration) {
    this.cues = cues;
    this.duration = duration;
  }

  /** Words that are spelled alike take their cues; those between share the time between. */
  static List<TimedPhone> of(
      String text, List<SpokenWord> words, List<WordCues.Cued> cues, double duration) {
    List<String> typed = Word.in(text).stream().map(word -> bare(word.group())).toList();
    List<String> cued = cues.stream().map(cue -> bare(cue.text())).toList();
    CuedSounds line = new CuedSounds(cues, duration);
    int word = 0;
    for (int t = 0, c = 0; t < typed.size(); ) {
      int[] skips = nextAlike(typed.subList(t, typed.size()), cued.subList(c, cued.size()));
      boolean alike = skips[0] == 0 && skips[1] == 0;
      int ownWords = alike ? 1 : skips[0];
      int ownCues = alike ? 1 : skips[1];
      t += ownWords;
      int from = word;
      while (word < words.size() && words.get(word).typed() < t && ownWords > 0) {
        word++;
      }
      line.place(words.subList(from, word), c, c + ownCues);
      c += ownCues;
    }
    return line.sounds;
  }

  private static String bare(String word) {
    return word.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  /** Returns how many words of each list come before the first two that are alike. */
  private static int[] nextAlike(List<String> typed, List<String> cued) {
    for (int sum = 0; sum <= 2 * LOOK_AHEAD; sum++) {
      for (int t = Math.max(0, sum - cued.size() + 1); t <= sum && t < typed.size(); t++) {
        if (typed.get(t).equals(cued.get(sum - t))) {
          return new int[] {t, sum - t};
        }
      }
    }
    return typed.size() <= LOOK_AHEAD
        ? new int[] {typed.size(), cued.size()}
        : new int[] {1, Math.min(1, cued.size())};
  }

  /**
   * Spreads words over the cues from one up to another, or over the gap there if there are none.
   */
  private void place(List<SpokenWord> words, int from, int to) {
    int count = words.stream().mapToInt(word -> word.sounds().phones().size()).sum();
    double earliest = sounds.isEmpty() ? 0 : sounds.get(sounds.size() - 1).end();
    double start =
        Math.min(duration, from < to ? Math.max(earliest, cues.get(from).start()) : earliest);
    double given = from < to ? cues.get(to - 1).end() : Double.POSITIVE_INFINITY;
    double next = Math.min(duration, to < cues.size() ? cues.get(to).start() : duration);
    double end =
        Math.max(
            start,
            Math.min(next, Double.isFinite(given) ? given : start + SLOWEST_SOUND * (count + 1)));
    int done = 0;
    for (SpokenWord word : words) {
      double wordStart = start + (end - start) * done / count;
      done += word.sounds().phones().size();
      sounds.addAll(word.spread(wordStart, start + (end - start) * done / count));
    }
  }
}
