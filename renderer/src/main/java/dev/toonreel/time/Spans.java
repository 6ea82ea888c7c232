package dev.toonreel.time;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Things that each last a while and may overlap, as lines and sounds do; for one value at a time
 * there is {@link Track}. It is an interval tree over a sorted list. Immutable.
 */
public final class Spans<T> {
  private final List<T> all;
  private final double[] starts;
  private final double[] ends;

  /** For the middle one of each range that halving reaches, the latest end in that range. */
  private final double[] latestEnd;

  /** Takes things in any order; those that start together keep theirs. */
  public Spans(List<T> things, ToDoubleFunction<T> start, ToDoubleFunction<T> end) {
    this.all = things.stream().sorted(Comparator.comparingDouble(start)).toList();
    this.starts = all.stream().mapToDouble(start).toArray();
    this.ends = all.stream().mapToDouble(end).toArray();
    this.latestEnd = new double[all.size()];
    index(0, all.size());
  }

  private double index(int low, int high) {
    if (low >= high) {
      return Double.NEGATIVE_INFINITY;
    }
    int middle = (low + high) >>> 1;
    double others = Math.max(index(low, middle), index(middle + 1, high));
    latestEnd[middle] = Math.max(ends[middle], others);
    return latestEnd[middle];
  }

  /** Returns them all, in the order of their starts. */
  public List<T> all() {
    return all;
  }

  /** Returns those that have started by a time and not yet ended, in order. */
  public List<T> at(double time) {
    return during(time, time + 2 * Track.INSTANT);
  }

  /** Returns those that last into the time between two others, in order. */
  public List<T> during(double from, double to) {
    List<T> found = new ArrayList<>();
    collect(0, all.size(), from + Track.INSTANT, to - Track.INSTANT, found);
    return found;
  }

  private void collect(int low, int high, double from, double to, List<T> found) {
    int middle = (low + high) >>> 1;
    if (low >= high || latestEnd[middle] <= from) {
      return;
    }
    collect(low, middle, from, to, found);
    if (starts[middle] < to) {
      if (ends[middle] > from) {
        found.add(all.get(middle));
      }
      collect(middle + 1, high, from, to, found);
    }
  }
}
