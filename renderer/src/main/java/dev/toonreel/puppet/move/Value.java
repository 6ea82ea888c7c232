package dev.toonreel.puppet.move;

import dev.toonreel.source.Location;
import java.util.regex.Pattern;

/**
 * A number, a parameter or an expression.
 *
 * @param text as typed, without the brackets that the text form needs around it
 */
record Value(String text, Formula formula, Location at) {
  private static final Pattern LONE =
      Pattern.compile("\\(*+(?:[+-]?" + Tokens.NUMBER + "|" + Tokens.WORD + ")\\)*+");

  /** Tells whether this is one number or name, so that any brackets around it are the author's. */
  static boolean isLone(String text) {
    return LONE.matcher(text).matches();
  }

  /** Returns the text as it stands in a statement. */
  String printed() {
    return isLone(text) ? text : "(" + text + ")";
  }
}
