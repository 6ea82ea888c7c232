package dev.toonreel.audio.synth;

import dev.toonreel.source.Fields;
import dev.toonreel.source.Node;
import java.util.List;

/** Values spread evenly over a note, with straight lines between them. */
record Curve(List<Double> points) {
  /** Returns the value at a share of the way; past the end it stays at the last. */
  double at(double share) {
    double place = Math.min(1, share) * (points.size() - 1);
    int before = (int) place;
    int after = Math.min(before + 1, points.size() - 1);
    return points.get(before) + (place - before) * (points.get(after) - points.get(before));
  }

  /** Reads one number, or a list of them. */
  static List<Double> numbers(Node value, double least, double most) {
    List<Node> items =
        value instanceof Node.Sequence list && !list.values().isEmpty()
            ? list.values()
            : List.of(value);
    return items.stream().map(item -> item.number(least, most)).toList();
  }

  static Curve read(Fields fields, String key, double least, double most, double usual) {
    return new Curve(fields.get(key, value -> numbers(value, least, most)).orElse(List.of(usual)));
  }
}
