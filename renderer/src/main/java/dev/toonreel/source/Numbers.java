package dev.toonreel.source;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type them, and as messages and files show them. */
public final class Numbers {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d{1,3})?");
  private static final Pattern SECONDS =
      Pattern.compile("(.*[\\d.]) ?(ms|s|secs?|seconds?)", Pattern.CASE_INSENSITIVE);
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d+,\\d+ ?s?");

  private Numbers() {}

  /** Reads a finite number; a typographic minus and no-break spaces are welcome. */
  public static double parse(String text, Location at) {
    return parse(tidy(text), text, "a number", at);
  }

  private static double parse(String tidy, String typed, String wanted, Location at) {
    if (NUMBER.matcher(tidy).matches() && Double.isFinite(Double.parseDouble(tidy))) {
      return Double.parseDouble(tidy);
    }
    throw InputException.of(
        "bad-number",
        at,
        "expected " + wanted + ", found " + Names.quoted(typed),
        DECIMAL_COMMA.matcher(tidy).matches() ? "write " + tidy.replace(',', '.') : null);
  }

  /** Reads a time that is not negative: {@code 1.5}, {@code 1.5s} or {@code 1500 ms}. */
  public static double seconds(String text, Location at) {
    Matcher unit = SECONDS.matcher(tidy(text));
    boolean hasUnit = unit.matches();
    double value = parse(hasUnit ? unit.group(1) : tidy(text), text, "seconds", at);
    double seconds = hasUnit && unit.group(2).equalsIgnoreCase("ms") ? value / 1000 : value;
    if (seconds < 0) {
      throw InputException.of("out-of-range", at, "a time cannot be negative");
    }
    if (seconds > Limits.SECONDS) {
      throw InputException.of("limit", at, text + " is past the limit of 6 hours");
    }
    return seconds;
  }

  /** Tells whether {@link #parse(String, Location)} would take this text for a number. */
  public static boolean isNumber(String text) {
    return NUMBER.matcher(tidy(text)).matches();
  }

  private static String tidy(String text) {
    return text.replace('\u2212', '-')
        .replace('\u2013', '-')
        .replace('\u00a0', ' ')
        .replace('\u202f', ' ')
        .strip();
  }

  /** Returns a number rounded to some decimals, without trailing zeros or an exponent. */
  public static String text(double value, int decimals) {
    return BigDecimal.valueOf(value)
        .setScale(decimals, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Returns a number as a message shows it, to three decimals at most. */
  public static String text(double value) {
    return text(value, 3);
  }
}
