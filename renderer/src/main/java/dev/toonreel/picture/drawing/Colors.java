package dev.toonreel.picture.drawing;

import java.awt.Color;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Colours in every CSS spelling. */
public final class Colors {
  private Colors() {}

  /**
   * Reads a keyword, {@code #rgb} to {@code #rrggbbaa}, or {@code rgb hsl hwb lab lch oklab oklch
   * color} with commas or spaces. A colour beyond sRGB is clamped to it.
   */
  public static Optional<Color> parse(String text) {
    String typed = text.strip().toLowerCase(Locale.ROOT);
    if (typed.startsWith("#")) {
      return hex(typed.substring(1));
    }
    return typed.endsWith(")") ? ColorFunctions.parse(typed) : ColorNames.find(typed);
  }

  /** Returns the colour keywords, for suggesting the nearest. */
  public static List<String> names() {
    return ColorNames.all();
  }

  /** Returns {@code #rrggbb}, or {@code #rrggbbaa} if the colour is not opaque. */
  public static String text(Color color) {
    String argb = HexFormat.of().toHexDigits(color.getRGB());
    return "#" + argb.substring(2) + (color.getAlpha() == 255 ? "" : argb.substring(0, 2));
  }

  /** Returns the colour with its alpha multiplied. */
  public static Color faded(Color color, double opacity) {
    int alpha = (int) Math.round(color.getAlpha() * opacity);
    return alpha == color.getAlpha()
        ? color
        : new Color(alpha << 24 | (color.getRGB() & 0xffffff), true);
  }

  private static Optional<Color> hex(String digits) {
    int length = digits.length();
    if (length != 3 && length != 4 && length != 6 && length != 8) {
      return Optional.empty();
    }
    int each = length > 4 ? 2 : 1;
    int[] rgba = {0, 0, 0, 255};
    for (int i = 0; i < length / each; i++) {
      char high = digits.charAt(i * each);
      char low = digits.charAt(i * each + each - 1);
      if (!HexFormat.isHexDigit(high) || !HexFormat.isHexDigit(low)) {
        return Optional.empty();
      }
      rgba[i] = HexFormat.fromHexDigit(high) * 16 + HexFormat.fromHexDigit(low);
    }
    return Optional.of(new Color(rgba[0], rgba[1], rgba[2], rgba[3]));
  }

  /** Returns the contrast of two opaque colours as WCAG defines it, from 1 to 21. */
  public static double contrast(Color one, Color other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(Color color) {
    return 0.2126 * Oklab.linear(color.getRed() / 255.0)
        + 0.7152 * Oklab.linear(color.getGreen() / 255.0)
        + 0.0722 * Oklab.linear(color.getBlue() / 255.0);
  }
}
