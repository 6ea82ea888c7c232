package dev.toonreel.story.step;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One bar of a chart.
 *
 * @param figure its value as it is shown
 */
public record Bar(String label, double value, String figure) {
  /** As a spreadsheet shows a number: a sign, a currency, digits in groups, and a unit. */
  private static final Pattern DRESSED =
      Pattern.compile(
          "([-+−–]?) ?(?:\\p{Lu}{0,3}\\p{Sc} ?)?([-+−–]?)(\\d[\\d.,' ]{0,30}?) ?([%\\p{Sc}\\p{L}°][\\p{L}/²³ ]{0,11})?");

  private static final Pattern COMMA_GROUPS =
      Pattern.compile("[1-9]\\d{0,2}(,\\d{2,3})*,\\d{3}(\\.\\d+)?|\\d+(\\.\\d+)?");
  private static final Pattern DECIMAL_COMMA =
      Pattern.compile("\\d{1,3}(\\.\\d{3})+,\\d+|\\d{1,3}(\\.\\d{3}){2,}|\\d+,\\d+");
  private static final Map<String, Double> MULTIPLES =
      Map.of("k", 1e3, "K", 1e3, "M", 1e6, "B", 1e9, "bn", 1e9, "million", 1e6, "billion", 1e9);

  /** Reads a number. One with a currency, a unit or separators is shown as it was typed. */
  static Bar read(String label, Node number) {
    String typed = number.text().replaceAll("\\h+", " ").strip();
    if (Numbers.isNumber(typed)) {
      return new Bar(label, number.number(), figure(number.number(), typed));
    }
    Matcher parts = DRESSED.matcher(typed);
    String digits = parts.matches() ? parts.group(3).replaceAll("[' ]", "") : "";
    if (COMMA_GROUPS.matcher(digits).matches()) {
      digits = digits.replace(",", "");
    } else if (DECIMAL_COMMA.matcher(digits).matches()) {
      digits = digits.replace(".", "").replace(',', '.');
    } else {
      throw InputException.of(
          "bad-number",
          number.at(),
          "expected a number for "
              + Names.quoted(label)
              + ", found "
              + (typed.isEmpty() ? "nothing" : Names.quoted(typed)),
          "write it as 1200, 4.5%, $1,200 or 12 km");
    }
    double sign = (parts.group(1) + parts.group(2)).matches("\\+*") ? 1 : -1;
    double multiple = MULTIPLES.getOrDefault(Objects.requireNonNullElse(parts.group(4), ""), 1.0);
    return new Bar(label, sign * multiple * Double.parseDouble(digits), typed);
  }

  private static String figure(double value, String typed) {
    double size = Math.abs(value);
    if (size >= 1e15 || (size > 0 && size < 1e-4)) {
      return new DecimalFormat("0.##E0", DecimalFormatSymbols.getInstance(Locale.ROOT))
          .format(value)
          .toLowerCase(Locale.ROOT);
    }
    if (size >= 1e7) {
      NumberFormat compact =
          NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);
      compact.setMaximumFractionDigits(1);
      return compact.format(value);
    }
    if (size < 1e4 && typed.matches("[-+]?\\d+(\\.\\d{1,4})?")) {
      return typed;
    }
    return new DecimalFormat(
            size < 1 ? "0.####" : "#,##0.##", DecimalFormatSymbols.getInstance(Locale.ROOT))
        .format(value);
  }
}
