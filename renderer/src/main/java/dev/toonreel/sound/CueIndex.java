package dev.toonreel.sound;

import java.util.List;
import java.util.function.Consumer;

/** Finds the cues that sound in a stretch of time: an interval tree over a sorted list. */
final class CueIndex {
  private final List<PlacedCue> byStart;

  /** For the middle cue of each range that halving reaches, the latest end in that range. */
  private final long[] latestEnd;

  CueIndex(List<PlacedCue> byStart) {
    this.byStart = byStart;
    this.latestEnd = new long[byStart.size()];
    index(0, byStart.size());
  }

  private long index(int low, int high) {
    if (low >= high) {
      return Long.MIN_VALUE;
    }
    int middle = (low + high) >>> 1;
    long others = Math.max(index(low, middle), index(middle + 1, high));
    latestEnd[middle] = Math.max(byStart.get(middle).end(), others);
    return latestEnd[middle];
  }

  boolean isEmpty() {
    return byStart.isEmpty();
  }

  /** Visits, in the order of their starts, the cues heard from one frame up to another. */
  void during(long from, long to, Consumer<PlacedCue> visitor) {
    visit(0, byStart.size(), from, to, visitor);
  }

  private void visit(int low, int high, long from, long to, Consumer<PlacedCue> visitor) {
    int middle = (low + high) >>> 1;
    if (low >= high || latestEnd[middle] <= from) {
      return;
    }
    visit(low, middle, from, to, visitor);
    PlacedCue cue = byStart.get(middle);
    if (cue.start() < to) {
      if (cue.end() > from) {
        visitor.accept(cue);
      }
      visit(middle + 1, high, from, to, visitor);
    }
  }
}
