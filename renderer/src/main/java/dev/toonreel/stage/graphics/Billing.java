package dev.toonreel.stage.graphics;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A title in its parts: the words that are set large, and any that go smaller above or below them.
 */
record Billing(String above, String main, String below) {
  private static final Pattern PARTS = Pattern.compile("(.{2,}?)(:| [-–—|]) (.{2,})");

  /**
   * A label such as "Episode 7" is never the main part, nor is a series before a colon. Else the
   * first is.
   */
  static Billing of(String title) {
    Matcher parts = PARTS.matcher(title);
    if (!parts.matches()) {
      return whole(title);
    }
    String first = parts.group(1);
    String second = parts.group(3);
    boolean series =
        parts.group(2).equals(":")
            && !isNumbered(second)
            && (isNumbered(first) || first.length() > second.length());
    return series || first.matches("\\S+ \\d+")
        ? new Billing(first, second, "")
        : new Billing("", first, second);
  }

  static Billing whole(String words) {
    return new Billing("", words, "");
  }

  private static boolean isNumbered(String part) {
    return Character.isDigit(part.charAt(part.length() - 1));
  }
}
