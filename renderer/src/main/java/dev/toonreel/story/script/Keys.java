package dev.toonreel.story.script;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import dev.toonreel.story.scene.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Builds a mapping of the scene, each of whose values points at the script's words behind it. */
final class Keys {
  private final Location at;
  private final List<Node.Entry> entries = new ArrayList<>();

  Keys(Location at) {
    this.at = at;
  }

  Keys text(String key, String value) {
    return text(key, value, at);
  }

  Keys text(String key, String value, Location valueAt) {
    return put(key, new Node.Scalar(Variables.literal(value), true, valueAt));
  }

  /** Adds a number, rounded to the three decimals that a converted scene shows. */
  Keys number(String key, double value) {
    return put(key, new Node.Scalar(Numbers.text(value), false, at));
  }

  Keys number(String key, OptionalDouble value) {
    return value.isPresent() ? number(key, value.getAsDouble()) : this;
  }

  Keys yes(String key) {
    return put(key, new Node.Scalar("true", false, at));
  }

  Keys list(String key, List<Node> items) {
    return put(key, new Node.Sequence(List.copyOf(items), at));
  }

  /** Adds a mapping, unless it is empty. */
  Keys keys(String key, Keys inner) {
    return inner.entries.isEmpty() ? this : put(key, inner.node());
  }

  private Keys put(String key, Node value) {
    entries.add(new Node.Entry(new Node.Scalar(key, true, value.at()), value));
    return this;
  }

  Node node() {
    return new Node.Mapping(List.copyOf(entries), at);
  }
}
