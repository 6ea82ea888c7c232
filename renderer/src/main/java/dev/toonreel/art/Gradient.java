package dev.toonreel.art;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A paint that runs through colour stops. */
final class Gradient implements Shader {
  private static final int STEPS = 1024;

  /** A colour at an offset from 0 to 1. Offsets never go down; equal ones make a hard edge. */
  record Stop(double offset, Color color) {}

  /** Tells how far along the gradient a point is; NaN where it paints nothing. */
  interface Ramp {
    double at(double x, double y);
  }

  private final Ramp ramp;
  private final List<Stop> stops;
  private final String spread;
  private final AffineTransform space;
  private final AtomicReference<int @Nullable []> table = new AtomicReference<>();

  Gradient(Ramp ramp, List<Stop> stops, String spread, AffineTransform space) {
    this.ramp = ramp;
    this.stops = stops;
    this.spread = spread;
    this.space = space;
  }

  @Override
  public AffineTransform space() {
    return space;
  }

  @Override
  public Sampler sampler(double scale) {
    int[] colors = Objects.requireNonNull(table.updateAndGet(old -> old == null ? table() : old));
    boolean repeats = spread.equals("repeat");
    boolean reflects = spread.equals("reflect");
    return (x, y) -> {
      double t = ramp.at(x, y);
      if (repeats) {
        t -= Math.floor(t);
      } else if (reflects) {
        t = Math.abs(t - 2 * Math.rint(t / 2));
      }
      return Double.isNaN(t) ? 0 : colors[t < 0 ? 0 : t >= 1 ? STEPS + 1 : 1 + (int) (t * STEPS)];
    };
  }

  /** Returns the colour before the start, at the middle of each step, and after the end. */
  private int[] table() {
    int[] colors = new int[STEPS + 2];
    int next = 0;
    for (int i = 0; i < colors.length; i++) {
      double t = (i - 0.5) / STEPS;
      while (next < stops.size() && stops.get(next).offset() <= t) {
        next++;
      }
      Stop from = stops.get(Math.max(0, next - 1));
      Stop to = stops.get(Math.min(stops.size() - 1, next));
      double span = to.offset() - from.offset();
      colors[i] =
          mix(
              from.color().getRGB(),
              to.color().getRGB(),
              span == 0 ? 0 : (t - from.offset()) / span);
    }
    return colors;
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

  @Override
  public Shader recolored(UnaryOperator<Color> exchange) {
    List<Stop> others =
        stops.stream().map(stop -> new Stop(stop.offset(), exchange.apply(stop.color()))).toList();
    return others.equals(stops) ? this : new Gradient(ramp, others, spread, space);
  }
}
