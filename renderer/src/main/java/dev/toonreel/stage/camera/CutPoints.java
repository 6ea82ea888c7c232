package dev.toonreel.stage.camera;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.library.camera.Situation;
import dev.toonreel.stage.acting.Speaking;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Finds the slots of a passage at whose start a cut could fall, and what it would cost there. */
final class CutPoints {
  private static final double BETWEEN_LINES = 0;
  private static final double ON_ACTION = 0.15;
  private static final double IN_SILENCE = 0.4;
  private static final double AFTER_SENTENCE = 0.6;
  private static final double AFTER_CLAUSE = 1.3;
  private static final double BETWEEN_WORDS = 3;
  private static final double IN_A_WORD = 6;

  /** Added while somebody is on the way, as a walk reads best in one shot. */
  private static final double IN_STRIDE = 0.9;

  /** Added while a place or a title is being taken in. */
  private static final double IN_OPENING = 2.5;

  /** A cut as a slide comes or goes is welcome, since the framing must change. */
  private static final double WITH_A_SLIDE = -1.5;

  /** A cut this near a word's edge, in seconds, is not heard to be in it. */
  private static final double SLACK = 0.02;

  /**
   * Only the best point of so many slots each way is kept, unless something starts or ends there.
   */
  private static final int RIVALS = 3;

  private final Material material;
  private final Rushes rushes;
  private final Interests interests;
  private final double[] costs;

  CutPoints(Material material, Rushes rushes, Interests interests) {
    this.material = material;
    this.rushes = rushes;
    this.interests = interests;
    this.costs = new double[rushes.count() + 1];
    Arrays.fill(costs, IN_SILENCE);
    interests.lines().forEach(spoken -> words(spoken.line()));
  }

  private void words(Speaking line) {
    List<Word> words = line.utterance().words();
    int next = 0;
    for (int slot = rushes.slotAt(line.start()) + 1;
        slot < rushes.count() && rushes.time(slot) < line.end();
        slot++) {
      double time = rushes.time(slot) - line.start();
      while (next < words.size() && words.get(next).end() - SLACK <= time) {
        next++;
      }
      if (next < words.size()) {
        double cost =
            time > words.get(next).start() + SLACK
                ? IN_A_WORD
                : next == 0
                    ? BETWEEN_WORDS
                    : gap(line.text(), words.get(next - 1), words.get(next));
        // The end of a pause is better than its start, as a line's start is better than the last
        // one's end.
        costs[slot] =
            Math.max(
                costs[slot] == IN_SILENCE ? 0 : costs[slot],
                cost + 0.1 * Math.max(0, words.get(next).start() - time));
      }
    }
  }

  private static double gap(String text, Word before, Word after) {
    String between =
        text.substring(
            Math.min(before.offset(), text.length()),
            Math.min(Math.max(before.offset(), after.offset()), text.length()));
    if (between.chars().anyMatch(mark -> ".!?…。！？".indexOf(mark) >= 0)) {
      return AFTER_SENTENCE;
    }
    return between.chars().anyMatch(mark -> ",;:—–、，".indexOf(mark) >= 0)
        ? AFTER_CLAUSE
        : BETWEEN_WORDS;
  }

  /** Returns the cost of a cut by its slot, with the passage's start and end. */
  NavigableMap<Integer, Double> all() {
    NavigableMap<Integer, Double> points = new TreeMap<>();
    for (Interest interest : interests.all()) {
      for (int slot : List.of(interest.from(), interest.to())) {
        if (costs[slot] < IN_A_WORD) {
          points.put(slot, costs[slot] == IN_SILENCE ? ON_ACTION : costs[slot]);
        }
      }
    }
    for (Material.Spoken spoken : interests.lines()) {
      int slot = rushes.slotAt(spoken.line().start());
      points.put(slot, costs[slot] == IN_SILENCE ? BETWEEN_LINES : costs[slot]);
    }
    for (double time :
        material.reserves().timesDuring(rushes.time(0), rushes.time(rushes.count()))) {
      if (!material.reserves().at(time).equals(material.reserves().at(time - Edit.JUST_BEFORE))) {
        points.put(rushes.slotAt(time), costs[rushes.slotAt(time)] + WITH_A_SLIDE);
      }
    }
    points.put(0, 0.0);
    points.put(rushes.count(), 0.0);
    IntStream.range(1, rushes.count())
        .boxed()
        .sorted(Comparator.comparingDouble(slot -> costs[slot]))
        .forEachOrdered(
            slot -> {
              int reach = costs[slot] < IN_A_WORD ? RIVALS : 2 * RIVALS;
              if (points.subMap(slot - reach, true, slot + reach, true).isEmpty()) {
                points.put(slot, costs[slot]);
              }
            });
    points.replaceAll(
        (slot, cost) ->
            cost + (isInStride(slot) ? IN_STRIDE : 0) + (isInOpening(slot) ? IN_OPENING : 0));
    return points;
  }

  private boolean isInOpening(int slot) {
    return slot > 0
        && slot < rushes.count()
        && interests.situation(slot - 1) == Situation.OPENING
        && interests.situation(slot) == Situation.OPENING;
  }

  private boolean isInStride(int slot) {
    return slot > 0
        && slot < rushes.count()
        && material.actors().keySet().stream()
            .anyMatch(
                id ->
                    rushes.stirring(id, slot - 1) == Rushes.Stirring.TRAVEL
                        && rushes.stirring(id, slot) == Rushes.Stirring.TRAVEL);
  }
}
