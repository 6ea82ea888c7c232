package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Units;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The filter functions of CSS, such as {@code drop-shadow()}, as the steps that they stand for. */
final class FilterFunctions {
  private static final double[] SEPIA = {.393, .769, .189, .349, .686, .168, .272, .534, .131};

  private FilterFunctions() {}

  /** Returns the filter, unless the function or its arguments are not understood. */
  static Optional<Effect> read(Css.Call call, Context c, Rectangle2D box) {
    List<Primitive> steps = steps(call, c).stream().map(Primitive::inSrgb).toList();
    FilterChain chain = new FilterChain(steps, box, false);
    Filter filter = new Filter(chain, c.space(), null, chain.reach());
    return steps.isEmpty() || filter.fault().isPresent() ? Optional.empty() : Optional.of(filter);
  }

  private static List<Primitive> steps(Css.Call call, Context c) {
    String given = call.inside().toLowerCase(Locale.ROOT);
    double amount = given.isEmpty() ? 1 : Units.amount(given, 1);
    double share = Math.min(1, amount);
    return switch (call.name()) {
      case "drop-shadow" -> shadow(Css.words(given), c);
      case "blur" ->
          List.of(Primitive.of("feGaussianBlur", "stdDeviation", c.length("blur", given, 0)));
      case "saturate" -> matrix("saturate", amount);
      case "grayscale" -> matrix("saturate", 1 - share);
      case "hue-rotate" -> matrix("hueRotate", Units.degrees(given));
      case "sepia" -> sepia(share);
      case "brightness" -> linear("RGB", amount, 0);
      case "contrast" -> linear("RGB", amount, (1 - amount) / 2);
      case "invert" -> linear("RGB", 1 - 2 * share, share);
      case "opacity" -> linear("A", share, 0);
      default -> List.of();
    };
  }

  private static List<Primitive> shadow(List<String> words, Context c) {
    Color color = c.style().color("currentcolor").orElse(Color.BLACK);
    List<Double> lengths = new ArrayList<>();
    for (String word : words) {
      Optional<Color> named = c.style().color(word);
      if (named.isPresent()) {
        color = named.get();
      } else {
        lengths.add(c.length("drop-shadow", word, 0));
      }
    }
    String deviation = lengths.size() > 2 ? lengths.get(2).toString() : "0";
    return lengths.size() < 2
        ? List.of()
        : Primitive.shadow("SourceGraphic", deviation, lengths.get(0), lengths.get(1), color);
  }

  private static List<Primitive> matrix(String type, Object values) {
    return List.of(Primitive.of("feColorMatrix", "type", type, "values", values));
  }

  private static List<Primitive> sepia(double share) {
    StringBuilder values = new StringBuilder();
    for (int i = 0; i < SEPIA.length; i++) {
      values
          .append(SEPIA[i] * share + (i % 4 == 0 ? 1 - share : 0))
          .append(i % 3 == 2 ? " 0 0 " : " ");
    }
    return matrix("matrix", values + "0 0 0 1 0");
  }

  private static List<Primitive> linear(String channels, double slope, double intercept) {
    List<Primitive> functions =
        channels
            .chars()
            .mapToObj(
                c ->
                    Primitive.of(
                        "feFunc" + (char) c,
                        "type",
                        "linear",
                        "slope",
                        slope,
                        "intercept",
                        intercept))
            .toList();
    return List.of(Primitive.of("feComponentTransfer").holding(functions));
  }
}
