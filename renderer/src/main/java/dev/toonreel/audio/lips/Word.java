package dev.toonreel.audio.lips;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A word of a line, and when it is said, in seconds from the line's start.
 *
 * @param text as typed, without the punctuation around it
 * @param offset where that stands in the line's text
 * @param stress 0 for a word that is passed over, up to 1 for one that is shouted
 */
public record Word(String text, int offset, double start, double end, double stress) {
  /** From a letter to a letter within spaces and dashes; a Han character stands alone. */
  private static final Pattern TYPED =
      Pattern.compile(
          "\\p{IsHan}|[\\p{Sc}#@]?[\\p{L}\\p{N}&&[^\\p{IsHan}]]"
              + "(?:[^\\s\\p{Z}\\p{IsHan}—…、。]*[\\p{L}\\p{M}\\p{N}\\p{Sc}%&&[^\\p{IsHan}]])?");

  /** Finds the words of a text. */
  public static List<MatchResult> in(String text) {
    return TYPED.matcher(text).results().toList();
  }
}
