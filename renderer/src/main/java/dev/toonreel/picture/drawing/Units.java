package dev.toonreel.picture.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Numbers, lengths and angles as SVG and CSS write them. What cannot be read is NaN. */
public final class Units {
  private Units() {}

  public static double number(String text) {
    return numberEnd(text, 0) == text.length() ? leading(text, text.length()) : Double.NaN;
  }

  /** Reads a number, or a percentage of {@code whole}. */
  public static double amount(String text, double whole) {
    return text.endsWith("%")
        ? number(text.substring(0, text.length() - 1)) * whole / 100
        : number(text);
  }

  /** Reads a length in user units, which are CSS pixels: 96 to the inch. */
  public static double length(String text, double whole, double fontSize) {
    int end = numberEnd(text, 0);
    return leading(text, end)
        * switch (text.substring(end).toLowerCase(Locale.ROOT)) {
          case "", "px" -> 1;
          case "%" -> whole / 100;
          case "em" -> fontSize;
          case "ex", "ch" -> fontSize / 2;
          case "rem", "pc" -> 16;
          case "in" -> 96;
          case "cm" -> 96 / 2.54;
          case "mm" -> 96 / 25.4;
          case "q" -> 96 / 101.6;
          case "pt" -> 96 / 72.0;
          default -> Double.NaN;
        };
  }

  public static double degrees(String text) {
    int end = numberEnd(text, 0);
    return leading(text, end)
        * switch (text.substring(end)) {
          case "", "deg" -> 1;
          case "rad" -> 180 / Math.PI;
          case "grad" -> 0.9;
          case "turn" -> 360;
          default -> Double.NaN;
        };
  }

  /**
   * Splits a list of numbers with units. Minifiers leave no space in {@code 1-2} or {@code .5.5}.
   */
  public static List<String> list(String text) {
    List<String> items = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      if (text.charAt(at) == ',' || Character.isWhitespace(text.charAt(at))) {
        at++;
        continue;
      }
      int end = numberEnd(text, at);
      while (end == at
          || (end < text.length()
              && (Character.isLetter(text.charAt(end)) || text.charAt(end) == '%'))) {
        end++;
      }
      items.add(text.substring(at, end));
      at = end;
    }
    return items;
  }

  private static double leading(String text, int end) {
    double value = end == 0 ? Double.NaN : Double.parseDouble(text.substring(0, end));
    return Math.abs(value) <= Float.MAX_VALUE ? value : Double.NaN;
  }

  /** Returns where the number that starts at {@code from} ends; {@code from} if none starts. */
  private static int numberEnd(String text, int from) {
    int start = afterSign(text, from);
    int end = afterDigits(text, start);
    if (text.startsWith(".", end) && (end > start || afterDigits(text, end + 1) > end + 1)) {
      end = afterDigits(text, end + 1);
    }
    if (end == start) {
      return from;
    }
    if (text.startsWith("e", end) || text.startsWith("E", end)) {
      int exponent = afterSign(text, end + 1);
      return afterDigits(text, exponent) > exponent ? afterDigits(text, exponent) : end;
    }
    return end;
  }

  private static int afterSign(String text, int at) {
    return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
  }

  private static int afterDigits(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
