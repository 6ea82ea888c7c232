package dev.toonreel.source;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What the YAML and JSON readers share: the bounds on one tree, and the making of its parts. */
final class TreeParts {
  /** Each level of steps or blocks is a list and a mapping. */
  private static final int DEEPEST = 2 * Limits.NESTING + 8;

  private static final int MOST_SHARED = 10_000;
  private static final Set<String> STEP_LISTS = Set.of("script", "steps", "together");

  private final Diagnostics diagnostics;
  private final Map<String, String> shared = new HashMap<>();
  private int values;
  private int steps;

  TreeParts(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Counts one more value, and refuses it past the limits. */
  void count(int depth, Location at) {
    if (depth > DEEPEST) {
      throw InputException.of("limit", at, "this is past the limit of nesting 64 deep");
    }
    if (++values > Limits.VALUES) {
      throw InputException.of("limit", at, "this is past the limit of 4,000,000 values a file");
    }
  }

  /** Returns how many steps have been counted. */
  int steps() {
    return steps;
  }

  /**
   * Counts an item of the list under {@code key} if it is a step with none inside it, so that an
   * overlong script is refused without parsing the rest.
   */
  void countStep(String key, int stepsBefore, Location at) {
    if (steps == stepsBefore && STEP_LISTS.contains(key) && ++steps > Limits.STEPS) {
      throw InputException.of("limit", at, "the script is past the limit of 200,000 steps");
    }
  }

  /** Makes a scalar. A long script repeats a few words, which are stored once. */
  Node.Scalar scalar(String text, boolean quoted, Location at) {
    if (shared.size() < MOST_SHARED) {
      shared.putIfAbsent(text, text);
    }
    return new Node.Scalar(shared.getOrDefault(text, text), quoted, at);
  }

  /** Adds an entry, or reports that its key is there already. */
  void addOnce(Map<String, Node.Entry> entries, Node.Entry entry) {
    Node.Entry first = entries.putIfAbsent(entry.name(), entry);
    if (first != null) {
      diagnostics.error(
          "duplicate-key",
          entry.key().at(),
          "duplicate key "
              + Names.quoted(entry.name())
              + ", first given on line "
              + first.key().at().line(),
          "remove or rename one of them; a new item of a list starts with \"- \"");
    }
  }
}
