package dev.toonreel.story.script;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.OptionalDouble;

/** The small shapes that steps are put together in. */
final class Steps {
  private Steps() {}

  static Keys by(Member who, Location at) {
    return new Keys(at).text("who", who.id());
  }

  static Node pause(double seconds, Location at) {
    return new Keys(at).number("wait", seconds).node();
  }

  /** Returns lists of steps side by side, with no more nesting than that takes. */
  static List<Node> together(List<List<Node>> strands, Location at) {
    List<List<Node>> busy = strands.stream().filter(strand -> !strand.isEmpty()).toList();
    if (busy.size() < 2) {
      return busy.isEmpty() ? List.of() : busy.get(0);
    }
    List<Node> items =
        busy.stream()
            .map(
                strand ->
                    strand.size() == 1 ? strand.get(0) : new Keys(at).list("steps", strand).node())
            .toList();
    return List.of(new Keys(at).list("together", items).node());
  }

  static Node repeated(Node step, int times, OptionalDouble seconds) {
    return times == 1 && seconds.isEmpty()
        ? step
        : new Keys(step.at())
            .number("repeat", times)
            .number("for", seconds)
            .list("steps", List.of(step))
            .node();
  }
}
