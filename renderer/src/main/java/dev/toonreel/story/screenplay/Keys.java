package dev.toonreel.story.screenplay;

import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import dev.toonreel.story.scene.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Builds a mapping of the scene, each of whose values points at the script's words behind it. */
public final class Keys {
  private final Location at;
  private final List<Node.Entry> entries = new ArrayList<>();

  public Keys(Location at) {
    this.at = at;
  }

  public Keys text(String key, String value) {
    return text(key, value, at);
  }

  public Keys text(String key, String value, Location valueAt) {
    return put(key, new Node.Scalar(Variables.literal(value), true, valueAt));
  }

  /** Adds a number, rounded to the three decimals that a converted scene shows. */
  public Keys number(String key, double value) {
    return put(key, new Node.Scalar(Numbers.text(value), false, at));
  }

  public Keys number(String key, OptionalDouble value) {
    return value.isPresent() ? number(key, value.getAsDouble()) : this;
  }

  public Keys yes(String key) {
    return put(key, new Node.Scalar("true", false, at));
  }

  public Keys list(String key, List<Node> items) {
    return put(key, new Node.Sequence(List.copyOf(items), at));
  }

  /** Adds a mapping, unless it is empty. */
  public Keys keys(String key, Keys inner) {
    return inner.entries.isEmpty() ? this : put(key, inner.node());
  }

  public static Node pause(double seconds, Location at) {
    return new Keys(at).number("wait", seconds).node();
  }

  /** Returns lists of steps side by side, with no more nesting than that takes. */
  public static List<Node> together(List<List<Node>> strands, Location at) {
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

  public static Node repeated(Node step, int times, OptionalDouble seconds) {
    return times == 1 && seconds.isEmpty()
        ? step
        : new Keys(step.at())
            .number("repeat", times)
            .number("for", seconds)
            .list("steps", List.of(step))
            .node();
  }

  /** Adds keys that were written elsewhere, in place of any of the same name. */
  public Keys all(List<Node.Entry> others) {
    others.forEach(
        other ->
            entries.removeIf(
                entry -> Names.normal(entry.name()).equals(Names.normal(other.name()))));
    entries.addAll(others);
    return this;
  }

  private Keys put(String key, Node value) {
    entries.add(new Node.Entry(new Node.Scalar(key, true, value.at()), value));
    return this;
  }

  public Node node() {
    return new Node.Mapping(List.copyOf(entries), at);
  }

  /** Returns the text under a key, if it has one. */
  public Optional<String> get(String key) {
    return entries.stream()
        .filter(entry -> entry.name().equals(key) && entry.value() instanceof Node.Scalar)
        .map(entry -> entry.value().name())
        .findFirst();
  }
}
