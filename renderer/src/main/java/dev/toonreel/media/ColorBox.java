package dev.toonreel.media;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Colours that will share one palette entry, unless the box is split. */
final class ColorBox {
  private final List<Histogram.Entry> entries;
  private final double[] mean = new double[3];
  private final double[] spread = new double[3];

  ColorBox(List<Histogram.Entry> entries) {
    this.entries = entries;
    double total = 0;
    for (Histogram.Entry entry : entries) {
      // More than by area: an error shows far more in a wide gradient than on a thin edge.
      double weight = entry.pixels() * Math.sqrt(Math.sqrt((double) entry.pixels()));
      total += weight;
      for (int axis = 0; axis < 3; axis++) {
        int value = component(entry.color(), axis);
        double away = value - mean[axis];
        mean[axis] += away * (weight / total);
        spread[axis] += weight * away * (value - mean[axis]);
      }
    }
  }

  private static int component(int color, int axis) {
    return (color >> (8 * axis)) & 0xff;
  }

  /** Returns the weighted squared error of showing all these colours as one; 0 for one colour. */
  double error() {
    return spread[0] + spread[1] + spread[2];
  }

  /** Cuts a box of several colours across its widest axis, at the mean. */
  List<ColorBox> split() {
    int axis = spread[0] > Math.max(spread[1], spread[2]) ? 0 : spread[1] >= spread[2] ? 1 : 2;
    List<Histogram.Entry> below = new ArrayList<>();
    List<Histogram.Entry> above = new ArrayList<>();
    for (Histogram.Entry entry : entries) {
      (component(entry.color(), axis) <= mean[axis] ? below : above).add(entry);
    }
    return List.of(new ColorBox(below), new ColorBox(above));
  }

  /**
   * Returns the colour that has most of the pixels, so that flat fills stay exact; else the mean.
   */
  int color() {
    Histogram.Entry commonest =
        Collections.max(entries, Comparator.comparingLong(Histogram.Entry::pixels));
    if (2 * commonest.pixels() >= entries.stream().mapToLong(Histogram.Entry::pixels).sum()) {
      return commonest.color();
    }
    return (int) (Math.round(mean[2]) << 16 | Math.round(mean[1]) << 8 | Math.round(mean[0]));
  }
}
