package dev.toonreel.stage;

import java.util.Collection;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** A value that changes at given times. It is written in order of time, and then only read. */
final class Timeline<T> {
  /** Times closer than this are the same instant; sums of decimals are rarely exact. */
  static final double INSTANT = 1e-9;

  private final NavigableMap<Double, T> changes = new TreeMap<>();

  Timeline(T first) {
    changes.put(Double.NEGATIVE_INFINITY, first);
  }

  void set(double time, T value) {
    changes.put(time, value);
  }

  T at(double time) {
    return Objects.requireNonNull(changes.floorEntry(time + INSTANT)).getValue();
  }

  T latest() {
    return at(Double.POSITIVE_INFINITY);
  }

  Collection<T> values() {
    return changes.values();
  }
}
