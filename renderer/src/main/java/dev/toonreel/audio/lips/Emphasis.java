package dev.toonreel.audio.lips;

import dev.toonreel.time.SmoothStep;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Swells on the most stressed words of a line, far enough apart to gesture on. */
public final class Emphasis {
  /** Seconds from the foot of a swell to its top. */
  private static final double REACH = 0.35;

  private static final double SPACING = 0.7;

  /** Seconds over which the curve leaves and returns to 0 at the ends of the line. */
  private static final double EDGE = 0.2;

  private final double[] tops;
  private final double[] heights;
  private final double duration;

  /** A syllable's middle, and how much it is stressed. */
  record Pulse(double time, double stress) {}

  Emphasis(Stream<Pulse> pulses, double duration) {
    this.duration = duration;
    NavigableMap<Double, Double> swells = new TreeMap<>();
    List<Pulse> strongestFirst =
        pulses
            .filter(pulse -> pulse.stress() > 0)
            .sorted(Comparator.comparingDouble(pulse -> -pulse.stress()))
            .toList();
    for (Pulse pulse : strongestFirst) {
      double top = Math.max(EDGE, Math.min(pulse.time(), duration - EDGE));
      if (swells.subMap(top - SPACING, top + SPACING).isEmpty()) {
        swells.put(top, pulse.stress());
      }
    }
    tops = swells.keySet().stream().mapToDouble(Double::doubleValue).toArray();
    heights = swells.values().stream().mapToDouble(Double::doubleValue).toArray();
  }

  public double at(double t) {
    int found = Arrays.binarySearch(tops, t + REACH);
    int swell = found >= 0 ? found : -found - 2;
    if (swell < 0) {
      return 0;
    }
    double edges = SmoothStep.at(t / EDGE) * SmoothStep.at((duration - t) / EDGE);
    return edges * heights[swell] * SmoothStep.at(1 - Math.abs(t - tops[swell]) / REACH);
  }
}
