package dev.toonreel.picture.drawing;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The colour functions of CSS Color 4. */
final class ColorFunctions {
  private static final Pattern CALL = Pattern.compile("([a-z]+)\\(([^()]*)\\)");
  private static final Pattern BETWEEN = Pattern.compile("[\\s,/]+");

  private ColorFunctions() {}

  static Optional<Color> parse(String lowerCase) {
    Matcher call = CALL.matcher(lowerCase);
    if (!call.matches()) {
      return Optional.empty();
    }
    List<String> args = List.of(BETWEEN.split(call.group(2).strip(), -1));
    String space = call.group(1);
    if (space.equals("color")) {
      space = args.get(0);
      args = args.subList(1, args.size());
    }
    if (args.size() != 3 && args.size() != 4) {
      return Optional.empty();
    }
    double[] rgb = rgb(space, args.get(0), args.get(1), args.get(2));
    double alpha = args.size() == 4 ? amount(args.get(3), 1) : 1;
    return Double.isNaN(rgb[0] + rgb[1] + rgb[2] + alpha)
        ? Optional.empty()
        : Optional.of(new Color(level(rgb[0]), level(rgb[1]), level(rgb[2]), level(alpha)));
  }

  private static double[] rgb(String space, String a, String b, String c) {
    return switch (space) {
      case "rgb", "rgba" ->
          new double[] {amount(a, 255) / 255, amount(b, 255) / 255, amount(c, 255) / 255};
      case "hsl", "hsla" -> hsl(hue(a), share(b), share(c));
      case "hwb" -> hwb(hue(a), share(b), share(c));
      case "lab" -> lab(amount(a, 100), amount(b, 125), amount(c, 125));
      case "lch" ->
          lab(amount(a, 100), amount(b, 150) * Math.cos(hue(c)), amount(b, 150) * Math.sin(hue(c)));
      case "oklab" -> new Oklab(amount(a, 1), amount(b, 0.4), amount(c, 0.4)).rgb();
      case "oklch" -> Oklab.polar(amount(a, 1), amount(b, 0.4), hue(c)).rgb();
      case "srgb" -> new double[] {amount(a, 1), amount(b, 1), amount(c, 1)};
      case "srgb-linear" -> Oklab.encoded(amount(a, 1), amount(b, 1), amount(c, 1));
      case "display-p3" ->
          p3(Oklab.linear(amount(a, 1)), Oklab.linear(amount(b, 1)), Oklab.linear(amount(c, 1)));
      default -> new double[] {Double.NaN, 0, 0};
    };
  }

  private static double[] hsl(double hue, double saturation, double lightness) {
    double reach = saturation * Math.min(lightness, 1 - lightness);
    double[] rgb = {0, 8, 4};
    for (int i = 0; i < 3; i++) {
      double k = ((rgb[i] + Math.toDegrees(hue) / 30) % 12 + 12) % 12;
      rgb[i] = lightness - reach * Math.max(-1, Math.min(Math.min(k - 3, 9 - k), 1));
    }
    return rgb;
  }

  private static double[] hwb(double hue, double white, double black) {
    double sum = Math.max(1, white + black);
    double[] rgb = hsl(hue, 1, 0.5);
    Arrays.setAll(rgb, i -> rgb[i] * (1 - (white + black) / sum) + white / sum);
    return rgb;
  }

  private static double[] lab(double lightness, double a, double b) {
    double f = (lightness + 16) / 116;
    double x = 0.96430 * cubed(f + a / 500);
    double y = cubed(f);
    double z = 0.82510 * cubed(f - b / 200);
    return Oklab.encoded(
        3.134136 * x - 1.617386 * y - 0.490662 * z,
        -0.978795 * x + 1.916254 * y + 0.033443 * z,
        0.071955 * x - 0.228977 * y + 1.405386 * z);
  }

  private static double cubed(double f) {
    return f > 6.0 / 29 ? f * f * f : (116 * f - 16) * 27 / 24389;
  }

  private static double[] p3(double r, double g, double b) {
    return Oklab.encoded(
        1.224940 * r - 0.224940 * g,
        -0.042057 * r + 1.042057 * g,
        -0.019638 * r - 0.078636 * g + 1.098274 * b);
  }

  private static double hue(String text) {
    return text.equals("none") ? 0 : Math.toRadians(Units.degrees(text));
  }

  private static double share(String text) {
    return Math.max(0, Math.min(1, amount(text, 100) / 100));
  }

  private static double amount(String text, double whole) {
    return text.equals("none") ? 0 : Units.amount(text, whole);
  }

  private static int level(double share) {
    return (int) Math.round(Math.max(0, Math.min(1, share)) * 255);
  }
}
