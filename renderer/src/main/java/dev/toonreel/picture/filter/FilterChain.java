package dev.toonreel.picture.filter;

import dev.toonreel.picture.drawing.Bitmap;
import java.awt.Graphics2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** The steps of a filter, of which the last gives its result. */
record FilterChain(List<FilterStep> steps) {
  private record Result(Plate plate, boolean linear) {
    Plate in(boolean wanted) {
      return wanted == linear ? plate : plate.converted(wanted);
    }
  }

  double softness() {
    return steps.stream().mapToDouble(step -> step.operation().softness()).max().orElse(0);
  }

  /** Returns how far the steps may carry paint. */
  double reach() {
    return steps.stream().mapToDouble(step -> step.operation().reach()).sum();
  }

  boolean countsPixels() {
    return steps.stream().anyMatch(step -> step.operation().countsPixels());
  }

  /** Returns the most plates that are held at once. */
  int mostHeld() {
    Set<Integer> needed = new HashSet<>();
    int most = 0;
    for (int i = steps.size() - 1; i >= 0; i--) {
      needed.remove(i);
      needed.addAll(steps.get(i).inputs());
      most = Math.max(most, needed.size() + steps.get(i).inputs().size());
    }
    return most + 1;
  }

  /** Returns the result; {@code source} paints the element on a Graphics that is in user space. */
  Bitmap run(Consumer<Graphics2D> source, Lattice grid) {
    Map<Integer, Integer> lastUse = new HashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      for (int input : steps.get(i).inputs()) {
        lastUse.put(input, i);
      }
    }
    Map<Integer, Result> results = new HashMap<>();
    Result result = new Result(Plate.painted(grid, source), false);
    results.put(FilterStep.SOURCE, result);
    if (lastUse.containsKey(FilterStep.SILHOUETTE)) {
      results.put(FilterStep.SILHOUETTE, new Result(result.plate().silhouette(), false));
    }
    for (int i = 0; i < steps.size(); i++) {
      int now = i;
      results.keySet().removeIf(index -> lastUse.getOrDefault(index, -1) < now);
      FilterStep step = steps.get(i);
      List<Plate> inputs =
          step.inputs().stream()
              .map(index -> Objects.requireNonNull(results.get(index)).in(step.linear()))
              .toList();
      Plate plate = step.operation().apply(grid, inputs);
      result =
          new Result(
              step.box() == null ? plate : plate.moved(grid, grid.pixels(step.box()), 0, 0),
              step.linear());
      results.put(i, result);
    }
    return result.in(false).bitmap(grid);
  }

  boolean needsWhole() {
    return steps.stream().anyMatch(step -> step.operation().needsWhole());
  }
}
