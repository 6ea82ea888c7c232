package dev.toonreel.tools.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.tools.diff.Aspect.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The motion in one line of a trace. A move's name, a face and speech are no motion, and speeds
 * follow from positions, so they are left out.
 */
record TraceLine(int frame, double time, Map<String, Map<Aspect, JsonNode>> actors) {
  private static final List<String> STATES = List.of("visible", "grounded", "facing", "view");

  /** Reads a line, or returns nothing if it is none of a trace. */
  static Optional<TraceLine> of(JsonNode line) {
    boolean sound =
        line.path("frame").isInt()
            && line.path("frame").intValue() >= 0
            && isFinite(line.path("time"))
            && line.path("actors").isObject();
    Map<String, Map<Aspect, JsonNode>> actors = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> actor : line.path("actors").properties()) {
      Map<Aspect, JsonNode> values = aspects(actor.getValue());
      sound &= values.entrySet().stream().allMatch(each -> fits(each.getKey(), each.getValue()));
      actors.put(actor.getKey(), values);
    }
    return sound
        ? Optional.of(
            new TraceLine(line.path("frame").intValue(), line.path("time").doubleValue(), actors))
        : Optional.empty();
  }

  private static Map<Aspect, JsonNode> aspects(JsonNode actor) {
    Map<Aspect, JsonNode> values = new LinkedHashMap<>();
    List.of("x", "y")
        .forEach(name -> values.put(new Aspect(Kind.POSITION, name), actor.path(name)));
    STATES.stream()
        .filter(actor::has)
        .forEach(name -> values.put(new Aspect(Kind.STATE, name), actor.path(name)));
    actor
        .path("channels")
        .properties()
        .forEach(each -> values.put(new Aspect(Kind.CHANNEL, each.getKey()), each.getValue()));
    actor
        .path("joints")
        .properties()
        .forEach(each -> values.put(new Aspect(Kind.JOINT, each.getKey()), each.getValue()));
    return values;
  }

  private static boolean fits(Aspect aspect, JsonNode value) {
    return switch (aspect.kind()) {
      case POSITION, CHANNEL -> isFinite(value);
      case JOINT -> isFinite(value.path(0)) && isFinite(value.path(1));
      case STATE -> value.isValueNode();
    };
  }

  private static boolean isFinite(JsonNode value) {
    return value.isNumber() && Double.isFinite(value.doubleValue());
  }

  boolean hasJoints() {
    return actors.values().stream()
        .flatMap(values -> values.keySet().stream())
        .anyMatch(aspect -> aspect.kind() == Kind.JOINT);
  }
}
