package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Oklab;
import dev.toonreel.source.Names;
import java.awt.Color;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A body's colour slots: the colours in its artwork, and those that a scene chose for them. */
record ColorSlots(Map<String, List<BodyPack.Swatch>> drawn, Map<String, Color> chosen) {
  /** Darker than this, a screen shows all as black. */
  private static final double DARKEST = 0.13;

  /** A step in lightness that still reads as a shade. */
  private static final double CLEAR_STEP = 0.06;

  /** Below this chroma a colour is grey, and its hue means nothing. */
  private static final double GREY = 0.02;

  Map<String, Color> slots() {
    Map<String, Color> slots = new LinkedHashMap<>();
    drawn.forEach((slot, list) -> slots.put(slot, chosen.getOrDefault(slot, list.get(0).color())));
    return slots;
  }

  ColorSlots with(Map<String, Color> colors) {
    Map<String, Color> all = new HashMap<>(chosen);
    colors.forEach(
        (name, color) -> Names.find(name, drawn.keySet()).ifPresent(slot -> all.put(slot, color)));
    return new ColorSlots(drawn, all);
  }

  /** Returns the exchange from the artwork's colours; a translucent use stays as translucent. */
  UnaryOperator<Color> exchange() {
    Map<Integer, Color> byRgb = new HashMap<>();
    chosen.forEach(
        (slot, color) -> {
          List<BodyPack.Swatch> swatches = drawn.getOrDefault(slot, List.of());
          for (BodyPack.Swatch each : swatches) {
            Color shade = shade(swatches.get(0).color(), each.color(), new Color(color.getRGB()));
            byRgb.put(each.color().getRGB(), withAlpha(shade, color.getAlpha()));
          }
        });
    return old -> {
      Color now = byRgb.get(old.getRGB() | 0xff000000);
      return now == null ? old : withAlpha(now, old.getAlpha() * now.getAlpha() / 255);
    };
  }

  private static Color withAlpha(Color color, int alpha) {
    return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
  }

  /** Returns the colour that stands to {@code chosen} as {@code shade} stands to {@code own}. */
  static Color shade(Color own, Color shade, Color chosen) {
    if (shade.equals(own) || chosen.equals(own)) {
      return shade.equals(own) ? chosen : shade;
    }
    Oklab from = Oklab.of(own);
    Oklab its = Oklab.of(shade);
    Oklab to = Oklab.of(chosen);
    boolean hued = from.chroma() > GREY && its.chroma() > GREY;
    double richer = from.chroma() > GREY ? Math.min(1.4, its.chroma() / from.chroma()) : 1;
    // A painter's shade leans a little in hue; a large turn would not suit another colour.
    double turn = hued ? Math.IEEEremainder(its.hue() - from.hue(), 2 * Math.PI) : 0;
    return Oklab.polar(
            lightness(from.lightness(), its.lightness(), to.lightness()),
            to.chroma() * richer,
            to.hue() + Math.max(-0.2, Math.min(0.2, turn)))
        .color();
  }

  private static double lightness(double own, double shade, double chosen) {
    double step = shade - own;
    double least = Math.min(Math.abs(step), CLEAR_STEP);
    double room = step < 0 ? chosen - DARKEST : 1 - chosen;
    if (room < least * 0.7) {
      // Black has no darker shade and white no lighter, so the detail goes the other way.
      return step < 0 ? Math.max(chosen, DARKEST + 0.03) + least * 1.5 : chosen - least * 0.7;
    }
    double roomBefore = Math.max(Math.abs(step), step < 0 ? own - DARKEST : 1 - own);
    double size = Math.abs(step) * Math.min(1.25, room / Math.max(roomBefore, 1e-6));
    return chosen + Math.signum(step) * Math.min(room, Math.max(least, size));
  }
}
