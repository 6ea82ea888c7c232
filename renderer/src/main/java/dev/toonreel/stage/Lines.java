package dev.toonreel.stage;

import dev.toonreel.time.Track;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Lines in order of their starts, searchable by time. */
final class Lines {
  private final List<Line> lines;

  /** The latest end among the lines up to each one: where a search backwards can stop. */
  private final double[] reach;

  Lines(List<Line> lines) {
    this.lines = List.copyOf(lines);
    this.reach = lines.stream().mapToDouble(Line::end).toArray();
    Arrays.parallelPrefix(reach, Math::max);
  }

  Line get(int index) {
    return lines.get(index);
  }

  int size() {
    return lines.size();
  }

  /** Returns the indexes of the lines that show at a time, in order. */
  List<Integer> at(double time) {
    return during(time, time + 2 * Track.INSTANT);
  }

  /** Returns the indexes of the lines that show at any time between two others, in order. */
  List<Integer> during(double from, double to) {
    int low = 0;
    int high = lines.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (lines.get(middle).start() < to - Track.INSTANT) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    Deque<Integer> found = new ArrayDeque<>();
    for (int i = low - 1; i >= 0 && reach[i] > from + Track.INSTANT; i--) {
      if (lines.get(i).end() > from + Track.INSTANT) {
        found.addFirst(i);
      }
    }
    return List.copyOf(found);
  }

  /** Returns the first line of the unbroken run of overlapping lines that one belongs to. */
  int runStart(int index) {
    int first = index;
    while (first > 0 && reach[first - 1] > lines.get(first).start() + Track.INSTANT) {
      first--;
    }
    return first;
  }
}
