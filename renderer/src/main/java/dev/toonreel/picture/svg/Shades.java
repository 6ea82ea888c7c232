package dev.toonreel.picture.svg;

import java.util.List;

/** A gradient's premultiplied colours by how far along it they are, from 0 to 1 and beyond. */
final class Shades {
  private static final int STEPS = 1024;

  /**
   * Bits of a step that fixed point keeps; what is left holds any ramp within {@link #FARTHEST}.
   */
  private static final int FRACTION = 32;

  private static final double FARTHEST = 1 << 16;

  /** The colour before the start, at the middle of each step, and after the end. */
  private final int[] colors = new int[STEPS + 2];

  private final boolean repeats;
  private final boolean reflects;

  /** Mixes the shades; {@code spread} is SVG's word for what lies beyond the ends. */
  Shades(List<Gradient.Stop> stops, String spread) {
    repeats = spread.equals("repeat");
    reflects = spread.equals("reflect");
    int next = 0;
    for (int i = 0; i < colors.length; i++) {
      double t = (i - 0.5) / STEPS;
      while (next < stops.size() && stops.get(next).offset() <= t) {
        next++;
      }
      Gradient.Stop from = stops.get(Math.max(0, next - 1));
      Gradient.Stop to = stops.get(Math.min(stops.size() - 1, next));
      double span = to.offset() - from.offset();
      colors[i] =
          mix(
              from.color().getRGB(),
              to.color().getRGB(),
              span == 0 ? 0 : (t - from.offset()) / span);
    }
  }

  /** Mixes before multiplying by alpha, as SVG does. */
  private static int mix(int from, int to, double share) {
    double alpha = (from >>> 24) * (1 - share) + (to >>> 24) * share;
    int mixed = (int) Math.round(alpha) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      double level = (from >> shift & 255) * (1 - share) + (to >> shift & 255) * share;
      mixed |= (int) Math.round(level * alpha / 255) << shift;
    }
    return mixed;
  }

  int at(double along) {
    double t = along;
    if (repeats) {
      t -= Math.floor(t);
    } else if (reflects) {
      t = Math.abs(t - 2 * Math.rint(t / 2));
    }
    return colors[t < 0 ? 0 : t >= 1 ? STEPS + 1 : 1 + (int) (t * STEPS)];
  }

  /** Fills the start of a row with the shades from one on, a step apart. */
  void evenly(double first, double step, int[] row, int count) {
    if (repeats || reflects || !(Math.abs(first) + Math.abs(step) * count < FARTHEST)) {
      for (int i = 0; i < count; i++) {
        row[i] = at(first + i * step);
      }
      return;
    }
    // Most of a shaded body's pixels pass here, so it steps in integers.
    long place = (long) ((first * STEPS + 1) * (1L << FRACTION));
    long stride = (long) (step * STEPS * (1L << FRACTION));
    for (int i = 0; i < count; i++, place += stride) {
      row[i] = colors[Math.max(0, Math.min(STEPS + 1, (int) (place >> FRACTION)))];
    }
  }
}
