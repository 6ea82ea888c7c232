package dev.toonreel.picture.drawing;

import java.awt.Color;
import java.util.Arrays;

/**
 * A colour in the Oklab space, where equal steps look about equally large.
 *
 * @param lightness 0 for black to 1 for white
 */
public record Oklab(double lightness, double a, double b) {
  /** Converts a colour; its alpha is dropped. */
  public static Oklab of(Color color) {
    double r = linear(color.getRed() / 255.0);
    double g = linear(color.getGreen() / 255.0);
    double b = linear(color.getBlue() / 255.0);
    double l = Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
    double m = Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
    double s = Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
    return new Oklab(
        0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
        1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
        0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s);
  }

  /** Makes a colour from its chroma, and its hue in radians. */
  public static Oklab polar(double lightness, double chroma, double hue) {
    return new Oklab(lightness, chroma * Math.cos(hue), chroma * Math.sin(hue));
  }

  public double chroma() {
    return Math.hypot(a, b);
  }

  /** Returns the hue in radians. */
  public double hue() {
    return Math.atan2(b, a);
  }

  /** Returns the sRGB colour of this lightness and hue, with as much of the chroma as fits. */
  public Color color() {
    for (int percent = 100; percent >= 0; percent--) {
      double[] rgb = new Oklab(lightness, a * percent / 100, b * percent / 100).rgb();
      if (Arrays.stream(rgb).allMatch(each -> each > -0.001 && each < 1.001)) {
        return new Color(level(rgb[0]), level(rgb[1]), level(rgb[2]));
      }
    }
    return lightness > 0.5 ? Color.WHITE : Color.BLACK;
  }

  private static int level(double share) {
    return (int) Math.round(share * 255);
  }

  /** Returns red, green and blue, which lie outside 0..1 if sRGB cannot show this colour. */
  double[] rgb() {
    double l = Math.pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    double m = Math.pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    double s = Math.pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    return encoded(
        4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
        -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
        -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s);
  }

  /** Takes sRGB's transfer curve off a level. */
  static double linear(double level) {
    return level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4);
  }

  /** Puts sRGB's transfer curve on linear levels. */
  static double[] encoded(double... linear) {
    return Arrays.stream(linear)
        .map(each -> each <= 0.0031308 ? each * 12.92 : 1.055 * Math.pow(each, 1 / 2.4) - 0.055)
        .toArray();
  }
}
