package dev.toonreel.audio.synth;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A chord as a lead sheet names it, such as {@code Am7}. Its tones are semitones above a C. */
record Chord(int root, List<Integer> intervals) {
  private static final Pattern NAME = Pattern.compile("([A-G][#b]?)(.*)");
  private static final Map<String, List<Integer>> QUALITIES =
      Map.of(
          "",
          List.of(0, 4, 7),
          "m",
          List.of(0, 3, 7),
          "dim",
          List.of(0, 3, 6),
          "sus",
          List.of(0, 5, 7),
          "6",
          List.of(0, 4, 7, 9),
          "7",
          List.of(0, 4, 7, 10),
          "m7",
          List.of(0, 3, 7, 10),
          "maj7",
          List.of(0, 4, 7, 11));

  static Chord of(String name, Location at) {
    Matcher parts = NAME.matcher(name);
    List<Integer> intervals = parts.matches() ? QUALITIES.get(parts.group(2)) : null;
    if (intervals == null) {
      throw InputException.of(
          "bad-recipe",
          at,
          "unknown chord " + Names.quoted(name),
          "write a letter, then nothing, m, dim, sus, 6, 7, m7 or maj7");
    }
    return new Chord(Notation.semitones(parts.group(1)), intervals);
  }

  /** Returns all its tones within the octave from a key up, so that changes move by small steps. */
  List<Integer> closeAbove(int lowest) {
    return intervals.stream()
        .map(interval -> lowest + Math.floorMod(root + interval - lowest, 12))
        .sorted()
        .toList();
  }

  /** Returns its 1, 3 or 5, or the 8, 10 or 12 above, over the first root from a key up. */
  int degree(int degree, int lowest) {
    return lowest
        + Math.floorMod(root - lowest, 12)
        + 12 * (degree / 8)
        + intervals.get((degree - 1) % 7 / 2);
  }
}
