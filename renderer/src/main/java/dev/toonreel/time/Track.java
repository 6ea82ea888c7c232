package dev.toonreel.time;

import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * A value that changes at given times, and can be sampled at any instant and in any order. Its size
 * follows the changes, not the time. It is written on one thread, and then only read.
 *
 * <p>What varies smoothly is a track of curves, such as {@link Ramp}s.
 */
public final class Track<T> {
  /** Times closer than this are the same instant; sums of decimals are rarely exact. */
  public static final double INSTANT = 1e-9;

  private final NavigableMap<Double, T> changes = new TreeMap<>();

  /** Makes a track that has had this value since ever. */
  public Track(T first) {
    changes.put(Double.NEGATIVE_INFINITY, first);
  }

  /**
   * Returns the seconds from one time to another, rounded up to about a millionth, and so the very
   * same number wherever in a film the two lie.
   */
  public static double elapsed(double from, double to) {
    return Math.ceil((to - from) * 0x1p20) / 0x1p20;
  }

  /** Gives it a value from a time on, in place of any other that was given for that very time. */
  public void set(double time, T value) {
    changes.put(time, value);
  }

  /** Returns the value at a time; at the instant of a change, the one after it. */
  public T at(double time) {
    return changeAt(time).getValue();
  }

  public T latest() {
    return at(Double.POSITIVE_INFINITY);
  }

  /** Returns when the value at a time was set; minus infinity for the first. */
  public double since(double time) {
    return changeAt(time).getKey();
  }

  /** Returns when the value at a time gives way; infinity for the last. */
  public double until(double time) {
    return Objects.requireNonNullElse(changes.higherKey(time + INSTANT), Double.POSITIVE_INFINITY);
  }

  /** Returns the values from one time up to and including another, in order. */
  public Collection<T> during(double from, double to) {
    return Collections.unmodifiableCollection(
        changes.subMap(since(from), true, since(Math.max(from, to)), true).values());
  }

  /** Returns when each value but the first was set, in order. */
  public Set<Double> times() {
    return Collections.unmodifiableSet(changes.tailMap(Double.NEGATIVE_INFINITY, false).keySet());
  }

  /** Returns the times between two others at which a value was set, in order. */
  public Set<Double> timesDuring(double from, double to) {
    return Collections.unmodifiableSet(changes.subMap(from, false, to, false).keySet());
  }

  /** Returns every value, in order. */
  public Collection<T> values() {
    return Collections.unmodifiableCollection(changes.values());
  }

  private Map.Entry<Double, T> changeAt(double time) {
    return Objects.requireNonNull(changes.floorEntry(time + INSTANT));
  }
}
