package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Sketch;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a place is lit. Light exchanges colours once, before anything is painted, so a night costs no
 * more than a day.
 */
public record Light(TimeOfDay time, Weather weather, boolean indoors) {
  /** Leaves every colour as it is. */
  public static final Light DAY = new Light(TimeOfDay.DAY, Weather.CLEAR, false);

  /** Skies from the zenith to the horizon. */
  private static final List<Color> DUSK_SKY = colors(0x7470b8, 0xb98cc0, 0xf5a9a0, 0xffdfa0);

  private static final List<Color> NIGHT_SKY = colors(0x1f2554, 0x2a3269, 0x3b4683, 0x5a62a0);
  private static final List<Color> OVERCAST = colors(0x8796ad, 0x9eabbe, 0xb9c3cf, 0xd5dbe0);

  /** The brightness of a clear day's sky at the zenith and at the horizon. */
  private static final double ZENITH = 0.68;

  private static final double HORIZON = 0.96;

  /** How much of a place's dimming the cast gets: enough to belong, and little enough to read. */
  private static final double CAST_SHARE = 0.32;

  private static final Color FROST = new Color(0xf3f7fd);

  /** Tells whether the cast keeps its own colours. */
  public boolean leavesCast() {
    return filter(indoors).equals(Color.WHITE);
  }

  /** Returns what is heard in this light, in a place that has some sound by day. */
  public Optional<String> heard(Optional<String> usual) {
    if (indoors) {
      return usual;
    }
    if (weather != Weather.CLEAR) {
      return Optional.of(weather == Weather.RAIN ? "rain" : "wind");
    }
    return usual.map(name -> time.isNight() && name.equals("birds") ? "crickets" : name);
  }

  /** Returns a colour of an actor or prop in this light. */
  public Color onCast(Color color) {
    // What is dark already is spared, or a dark face would lose its features.
    double share =
        (time == TimeOfDay.DARK ? 2 : 1)
            * CAST_SHARE
            * Math.min(1, Math.pow(brightness(color) / 0.75, 2));
    return mixed(color, through(color, filter(indoors)), share);
  }

  /** Returns a colour of the place in this light. */
  Color on(Tone tone, Color color) {
    return switch (tone) {
      case GLOW -> color;
      case SKY -> sky(color);
      case CLOUD -> mixed(through(color, filter(false)), sky(color), isFair() ? 0 : 0.55);
      case OUTSIDE -> through(frosted(color), filter(false));
      case PLAIN, ACCENT -> through(indoors ? color : frosted(color), filter(indoors));
    };
  }

  /** Returns a clear colour that dims a bitmap, whose own colours cannot be exchanged. */
  Color veil() {
    Color filter = filter(indoors);
    return Sketch.faded(
        through(through(filter, filter), new Color(0x808080)), 1 - brightness(filter));
  }

  boolean isFair() {
    return time == TimeOfDay.DAY && weather == Weather.CLEAR;
  }

  private Color filter(boolean inside) {
    Color hour =
        new Color(
            switch (time) {
              case DAY -> 0xffffff;
              case DUSK -> inside ? 0xffe9dc : 0xfdd9cc;
              case NIGHT -> inside ? 0xd2c4dc : 0x7f8bcb;
              case DARK -> 0x444b80;
            });
    return weather == Weather.RAIN && !time.isNight()
        ? through(hour, new Color(inside ? 0xf0f2fa : 0xd6def0))
        : hour;
  }

  private Color sky(Color color) {
    double low = (brightness(color) - ZENITH) / (HORIZON - ZENITH);
    Color clear =
        switch (time) {
          case DAY -> color;
          case DUSK -> mixed(color, along(DUSK_SKY, low), 1);
          case NIGHT, DARK -> mixed(color, along(NIGHT_SKY, low), 1);
        };
    double cover = time.isNight() ? 0.12 : time == TimeOfDay.DUSK ? 0.5 : 0.88;
    return weather == Weather.CLEAR ? clear : mixed(clear, along(OVERCAST, low), cover);
  }

  /** Snow lies on what is green, less on what is pale, as paths are, and keeps their shading. */
  private Color frosted(Color color) {
    if (weather != Weather.SNOW) {
      return color;
    }
    boolean green = color.getGreen() > color.getRed() && color.getGreen() > color.getBlue() + 8;
    Color shaded =
        mixed(new Color(0xa9bcdc), FROST, Math.min(1, Math.pow(brightness(color) / 0.8, 2)));
    return mixed(color, shaded, green ? 0.9 : brightness(color) > 0.8 ? 0.6 : 0.2);
  }

  private static Color along(List<Color> ramp, double share) {
    double at = Math.max(0, Math.min(1, share)) * (ramp.size() - 1);
    int from = Math.min(ramp.size() - 2, (int) at);
    return mixed(ramp.get(from), ramp.get(from + 1), at - from);
  }

  private static double brightness(Color color) {
    return (0.3 * color.getRed() + 0.59 * color.getGreen() + 0.11 * color.getBlue()) / 255;
  }

  private static Color through(Color color, Color filter) {
    return new Color(
        color.getRed() * filter.getRed() / 255,
        color.getGreen() * filter.getGreen() / 255,
        color.getBlue() * filter.getBlue() / 255,
        color.getAlpha());
  }

  /** Keeps the first colour's opacity. */
  private static Color mixed(Color from, Color to, double share) {
    int rgb = Pixels.mixed(to.getRGB(), from.getRGB(), (int) Math.round(255 * share));
    return new Color(from.getAlpha() << 24 | (rgb & 0xffffff), true);
  }

  private static List<Color> colors(int... rgb) {
    return IntStream.of(rgb).mapToObj(Color::new).toList();
  }
}
