package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Units;
import dev.toonreel.picture.filter.Blur;
import dev.toonreel.picture.filter.DropShadow;
import dev.toonreel.picture.filter.Operation;
import dev.toonreel.picture.filter.Recolouring;
import dev.toonreel.picture.filter.Shifts;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The filter functions of CSS, such as {@code drop-shadow()}. They work in sRGB. */
final class FilterFunctions {
  private static final double[] SEPIA = {.393, .769, .189, .349, .686, .168, .272, .534, .131};

  private FilterFunctions() {}

  /** Returns what a function does, unless it or its arguments are not understood. */
  static Optional<Operation> read(Css.Call call, Context c) {
    String given = call.inside().toLowerCase(Locale.ROOT);
    return switch (call.name()) {
      case "drop-shadow" -> shadow(Css.words(given), c.style());
      case "blur" -> {
        double deviation = given.isEmpty() ? 0 : length(given, c.style());
        yield deviation >= 0 ? Optional.of(new Blur(deviation, deviation)) : Optional.empty();
      }
      case "hue-rotate" -> {
        double degrees = given.isEmpty() ? 0 : Units.degrees(given);
        boolean valid =
            degrees == 0 || (!Double.isNaN(degrees) && Double.isNaN(Units.number(given)));
        yield valid ? Optional.of(Recolouring.tint(1, degrees)) : Optional.empty();
      }
      default -> {
        double amount = given.isEmpty() ? 1 : Units.amount(given, 1);
        yield amount >= 0 ? Optional.ofNullable(byAmount(call.name(), amount)) : Optional.empty();
      }
    };
  }

  private static @Nullable Operation byAmount(String name, double amount) {
    double share = Math.min(1, amount);
    return switch (name) {
      case "saturate" -> Recolouring.tint(amount, 0);
      case "grayscale" -> Recolouring.tint(1 - share, 0);
      case "sepia" -> Recolouring.mixing(i -> SEPIA[i] * share + (i % 4 == 0 ? 1 - share : 0));
      case "brightness" -> curves(level -> level * amount, 1);
      case "contrast" -> curves(level -> (level - 0.5) * amount + 0.5, 1);
      case "invert" -> curves(level -> level * (1 - 2 * share) + share, 1);
      case "opacity" -> curves(level -> level, share);
      default -> null;
    };
  }

  private static Operation curves(DoubleUnaryOperator colour, double opacity) {
    return Recolouring.curves(List.of(colour, colour, colour, alpha -> alpha * opacity));
  }

  private static Optional<Operation> shadow(List<String> words, Style style) {
    Color color =
        words.stream()
            .flatMap(word -> style.color(word).stream())
            .findFirst()
            .or(() -> style.color("currentcolor"))
            .orElse(Color.BLACK);
    double[] lengths =
        words.stream()
            .filter(word -> style.color(word).isEmpty())
            .mapToDouble(word -> length(word, style))
            .toArray();
    double deviation = lengths.length > 2 ? lengths[2] : 0;
    if (lengths.length < 2
        || lengths.length > 3
        || Double.isNaN(Arrays.stream(lengths).sum())
        || deviation < 0) {
      return Optional.empty();
    }
    return Optional.of(
        new DropShadow(
            new Blur(deviation, deviation), new Shifts.Offset(lengths[0], lengths[1]), color));
  }

  /** Reads a length, which may not be a percentage. */
  private static double length(String text, Style style) {
    return Units.length(text, Double.NaN, style.fontSize());
  }
}
