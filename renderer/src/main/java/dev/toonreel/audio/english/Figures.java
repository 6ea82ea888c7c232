package dev.toonreel.audio.english;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads money, dates, times, amounts and other figures as a person would. */
final class Figures {
  private static final String NUMBER = "(?:\\d{1,3}(?:,\\d{3})++|\\d++)(?:\\.\\d++)*+";
  private static final List<String> MONTHS =
      List.of(
          "january february march april may june july august september october november december"
              .split(" ", -1));
  private static final Map<String, String> UNITS = SpeechData.table("units.txt");
  private static final Map<String, String> SCALES =
      Map.of("k", "thousand", "m", "million", "b", "billion", "bn", "billion");
  private static final String MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";

  private record Rule(Pattern pattern, Function<Matcher, String> reading) {}

  /** The first that matches is taken. One may go on into the next words, as in "$5 million". */
  private static final List<Rule> RULES =
      List.of(
          rule(
              "([$£€¥₹]) ?(" + NUMBER + ")(?:(?i:(k|m|bn?))| (thousand|[mb]illion|trillion))?",
              m ->
                  money(
                      m.group(1),
                      m.group(2),
                      m.group(3) == null
                          ? m.group(4)
                          : SCALES.get(m.group(3).toLowerCase(Locale.ROOT)))),
          rule("(" + NUMBER + ") ?([$£€¥₹])", m -> money(m.group(2), m.group(1), null)),
          rule(
              "(\\d{4})-(0[1-9]|1[0-2])-([0-3]\\d)", m -> date(m.group(2), m.group(3), m.group(1))),
          rule(
              "(0?[1-9]|1[0-2])/([0-3]?\\d)/(\\d{4})",
              m -> date(m.group(1), m.group(2), m.group(3))),
          rule(
              "([0-3]?\\d)[/.](0?[1-9]|1[0-2])[/.](\\d{4})",
              m -> date(m.group(2), m.group(1), m.group(3))),
          rule(
              "(\\d\\d?)(?:[:.]([0-5]\\d))? ?(?i:([ap])(?:\\.m\\.(?!\\s*(?-i:\\p{Lu})|$)|\\.?m))",
              m ->
                  time(m.group(1), m.group(2), "")
                      + " "
                      + m.group(3).toUpperCase(Locale.ROOT)
                      + " M"),
          rule(
              "([0-2]?\\d):([0-5]\\d)",
              m ->
                  time(
                      m.group(1),
                      m.group(2),
                      Integer.parseInt(m.group(1)) > 12 ? " hundred" : " o'clock")),
          rule(
              "(?<=\\b" + MONTH + "[a-z.]{0,6} )([0-3]?\\d)",
              m -> NumberWords.ordinal(m.group(1).replaceFirst("^0(?=\\d)", ""))),
          rule(
              "([1-3]?\\d)(?= " + MONTH + "(?:uary|ruary|ch|il|e|y|ust|t?ember|ober)?\\b)",
              m -> "the " + NumberWords.ordinal(m.group(1)) + " of"),
          rule(
              "(?:\\d{1,3}-)?(?:\\d{3}(?:-|\\) ?))?\\d{3}-\\d{4}|911|999(?= (?:now|or|if))|(?<=\\b(?i:dial|call|ring) )\\d{3}(?! \\p{L}+s\\b)",
              m -> NumberWords.digits(m.group())),
          rule("(" + NUMBER + ")(?i:st|nd|rd|th)", m -> NumberWords.ordinal(m.group(1))),
          rule(
              "(\\d\\d)?([1-9]0|(?<=\\d\\d)00)'?s",
              m ->
                  (m.group(1) == null
                              ? NumberWords.number(m.group(2))
                              : NumberWords.year(Integer.parseInt(m.group(1) + m.group(2))))
                          .replaceFirst("y$", "ie")
                      + "s"),
          rule("([248])K", m -> NumberWords.number(m.group(1)) + " K"),
          rule(
              "(3|4|7|10|14|21)([2468]0)p",
              m -> NumberWords.number(m.group(1)) + " " + NumberWords.number(m.group(2)) + " P"),
          rule("(\\d\\d?)p", m -> counted(m.group(1), "£", 2)),
          rule("(\\d\\d?)¢", m -> counted(m.group(1), "$", 2)),
          rule(
              "(\\d\\d?):([1-9])",
              m -> NumberWords.number(m.group(1)) + " to " + NumberWords.number(m.group(2))),
          rule(
              "(" + NUMBER + ")(?= ?x ?\\d) ?x ?(" + NUMBER + ")",
              m -> plain(m.group(1)) + " times " + plain(m.group(2))),
          rule(
              "(?<=\\b(?i:room|flight|gate|route|bus|extension|ext\\.) )([1-9])(\\d\\d)",
              m ->
                  NumberWords.cardinal(Integer.parseInt(m.group(1)))
                      + NumberWords.pair(Integer.parseInt(m.group(2)), " hundred")),
          rule("24/7", m -> "twenty four seven"),
          rule(
              "(\\d+) (\\d)/([2-9])",
              m -> NumberWords.number(m.group(1)) + " and " + fraction(m.group(2), m.group(3))),
          rule("(\\d)/([2-9]|10)(?!/)", m -> fraction(m.group(1), m.group(2))),
          rule(
              "(\\d+(?:\\.\\d)?)/(5|10|100)",
              m -> NumberWords.number(m.group(1)) + " out of " + NumberWords.number(m.group(2))),
          rule("(" + NUMBER + ")( ?)([%°]?[A-Za-z/]*+)", Figures::amount),
          rule("(" + NUMBER + ")(?=[-–]\\d[\\d,.]*+(?!-\\d))", m -> plain(m.group(1)) + " to"),
          rule("#(\\d+)", m -> "number " + NumberWords.number(m.group(1))),
          new Rule(Pattern.compile(NUMBER), m -> plain(m.group())));

  private Figures() {}

  private static Rule rule(String pattern, Function<Matcher, String> reading) {
    return new Rule(Pattern.compile("(?:" + pattern + ")(?![\\p{L}\\d]|[.,:]\\d)"), reading);
  }

  /** Reads the figure that starts at a place in a text, if one does. */
  static Optional<Rewording> at(String text, int start) {
    for (Rule rule : RULES) {
      Matcher figure =
          rule.pattern().matcher(text).region(start, text.length()).useTransparentBounds(true);
      String words = figure.lookingAt() ? rule.reading().apply(figure) : "";
      if (!words.isEmpty()) {
        return Optional.of(new Rewording(words, figure.end()));
      }
    }
    return Optional.empty();
  }

  private static String plain(String number) {
    return number.matches("1[1-9]\\d\\d|20\\d\\d")
        ? NumberWords.year(Integer.parseInt(number))
        : NumberWords.number(number);
  }

  /** Returns nothing if what follows the number is no unit. One letter after a space is a word. */
  private static String amount(Matcher figure) {
    String unit = figure.group(3);
    boolean loose = !figure.group(2).isEmpty() && unit.matches("[^%°gm]");
    return loose || !UNITS.containsKey(unit) ? "" : counted(figure.group(1), unit, 0);
  }

  /**
   * A unit's row has its singular and plural, and a currency's goes on with those of its hundredth.
   */
  private static String counted(String number, String unit, int column) {
    String[] names = UNITS.getOrDefault(unit, "").split(", ", -1);
    return NumberWords.number(number)
        + " "
        + names[Math.min(names.length - 1, column + (number.equals("1") ? 0 : 1))];
  }

  private static String money(String sign, String number, @Nullable String scale) {
    if (scale != null) {
      return NumberWords.number(number)
          + " "
          + scale
          + counted("2", sign, 0).substring("two".length());
    } else if (!number.matches("[\\d,]+\\.\\d\\d") || sign.equals("¥")) {
      return counted(number, sign, 0);
    }
    String whole = number.substring(0, number.length() - 3);
    int cents = Integer.parseInt(number.substring(number.length() - 2));
    String small = counted(String.valueOf(cents), sign, 2);
    return cents == 0
        ? counted(whole, sign, 0)
        : whole.equals("0") ? small : counted(whole, sign, 0) + " and " + small;
  }

  private static String date(String month, String day, String year) {
    return MONTHS.get(Integer.parseInt(month) - 1)
        + " "
        + NumberWords.ordinal(String.valueOf(Integer.parseInt(day)))
        + " "
        + NumberWords.year(Integer.parseInt(year));
  }

  private static String time(String hour, @Nullable String minutes, String onTheHour) {
    return NumberWords.cardinal(Integer.parseInt(hour))
        + NumberWords.pair(minutes == null ? 0 : Integer.parseInt(minutes), onTheHour);
  }

  private static String fraction(String above, String below) {
    if (Integer.parseInt(above) >= Integer.parseInt(below) || below.equals("10")) {
      return NumberWords.number(above) + " out of " + NumberWords.number(below);
    }
    String part =
        below.equals("2") ? "half" : below.equals("4") ? "quarter" : NumberWords.ordinal(below);
    return above.equals("1")
        ? (below.equals("8") ? "an " : "a ") + part
        : NumberWords.number(above) + " " + part + "s";
  }
}
