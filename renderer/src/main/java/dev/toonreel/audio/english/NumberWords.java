package dev.toonreel.audio.english;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Numbers in English words. */
final class NumberWords {
  private static final List<String> SMALL =
      List.of(
          "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
              .split(" ", -1));
  private static final List<String> TENS =
      List.of("twenty thirty forty fifty sixty seventy eighty ninety".split(" ", -1));
  private static final List<String> THOUSANDS =
      List.of("thousand", "million", "billion", "trillion");
  private static final Map<String, String> ODD_ORDINALS =
      Map.of(
          "one", "first", "two", "second", "three", "third", "five", "fifth", "eight", "eighth",
          "nine", "ninth", "twelve", "twelfth");
  private static final int MOST_DIGITS = 15;

  private NumberWords() {}

  /** Reads digits with commas between the thousands, and any decimal points. */
  static String number(String typed) {
    String[] parts = typed.replace(",", "").split("\\.", -1);
    StringBuilder words = new StringBuilder(whole(parts[0]));
    for (int i = 1; i < parts.length; i++) {
      // A version such as 2.10.1 has numbers between its points.
      words.append(" point ").append(parts.length > 2 ? whole(parts[i]) : digits(parts[i]));
    }
    return words.toString().strip();
  }

  private static String whole(String digits) {
    return digits.isEmpty() || digits.length() > MOST_DIGITS || digits.startsWith("0")
        ? digits(digits)
        : cardinal(Long.parseLong(digits));
  }

  static String digits(String typed) {
    return typed
        .chars()
        .filter(c -> c >= '0' && c <= '9')
        .mapToObj(c -> SMALL.get(c - '0'))
        .collect(Collectors.joining(" "));
  }

  static String cardinal(long number) {
    if (number < SMALL.size()) {
      return SMALL.get((int) number);
    } else if (number < 100) {
      return TENS.get((int) number / 10 - 2) + rest(number % 10);
    } else if (number < 1000) {
      return cardinal(number / 100) + " hundred" + rest(number % 100);
    }
    long unit = 1000;
    int power = 0;
    for (; number / unit >= 1000; unit *= 1000) {
      power++;
    }
    return cardinal(number / unit) + " " + THOUSANDS.get(power) + rest(number % unit);
  }

  private static String rest(long number) {
    return number == 0 ? "" : " " + cardinal(number);
  }

  static String ordinal(String typed) {
    String words = number(typed);
    int start = words.lastIndexOf(' ') + 1;
    String last = words.substring(start);
    return words.substring(0, start)
        + ODD_ORDINALS.getOrDefault(last, last.replaceFirst("y$", "ie") + "th");
  }

  static String year(int year) {
    return year % 1000 < 10 ? cardinal(year) : cardinal(year / 100) + pair(year % 100, " hundred");
  }

  /** Reads the last two digits of a year or a time, with a space before them. */
  static String pair(int digits, String ifNone) {
    return digits == 0 ? ifNone : (digits < 10 ? " oh " : " ") + cardinal(digits);
  }
}
