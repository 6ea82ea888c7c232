package dev.toonreel.puppet.move;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What both forms of a move hold alike.
 *
 * @param settings the parameters' defaults, in the file's order
 * @param channels the first mention of each channel, in any branch
 */
record Program(
    Map<String, Value> settings, List<List<Statement>> scripts, List<Statement.Channel> channels) {

  /** Returns the parameters with their defaults, in the file's order, as a map to change. */
  Map<String, Double> defaults() {
    Map<String, Double> defaults = new LinkedHashMap<>();
    settings.forEach((name, value) -> defaults.put(name, value.formula().value(Map.of())));
    return defaults;
  }
}
