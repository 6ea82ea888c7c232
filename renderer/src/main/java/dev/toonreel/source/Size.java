package dev.toonreel.source;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a picture in pixels. */
public record Size(int width, int height) {
  public static final Size DEFAULT = new Size(1920, 1080);

  /** The length of the stage's shorter side, in stage pixels. */
  private static final double STAGE_SIDE = 1080;

  private static final Pattern WIDTH_BY_HEIGHT = Pattern.compile("(\\d{1,9}) ?[x×] ?(\\d{1,9})");
  private static final Map<String, Size> NAMED =
      new TreeMap<>(
          Map.of(
              "360p", new Size(640, 360),
              "720p", new Size(1280, 720),
              "1080p", DEFAULT,
              "4k", new Size(3840, 2160),
              "square", new Size(1080, 1080),
              "vertical", new Size(1080, 1920)));

  /** Reads {@code 1280x720} or a name such as {@code 720p}. */
  public static Size parse(String text, Location at) {
    Size named = NAMED.get(Names.normal(text));
    if (named != null) {
      return named;
    }
    Matcher sides = WIDTH_BY_HEIGHT.matcher(Names.normal(text));
    if (text.contains("-") || !sides.matches()) {
      throw InputException.of(
          "bad-size",
          at,
          Names.quoted(text) + " is not a size",
          "write WIDTHxHEIGHT, or one of: " + String.join(", ", NAMED.keySet()));
    }
    Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    if (Math.max(size.width, size.height) > Limits.PIXELS_A_SIDE) {
      throw InputException.of("limit", at, size + " is past the limit of 8192 pixels a side");
    }
    if (Math.min(size.width, size.height) < 1) {
      throw InputException.of("out-of-range", at, "a picture needs at least one pixel a side");
    }
    return size;
  }

  /** Returns how many of this picture's pixels make one stage pixel. */
  public double stageScale() {
    return Math.min(width, height) / STAGE_SIDE;
  }

  public double stageWidth() {
    return width * STAGE_SIDE / Math.min(width, height);
  }

  public double stageHeight() {
    return height * STAGE_SIDE / Math.min(width, height);
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
