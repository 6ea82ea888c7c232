package dev.toonreel.tools.diff;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.toonreel.tools.diff.Aspect.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The motion in one line of a trace. A move's name, a face and speech are no motion, and speeds
 * follow from positions, so they are left out.
 *
 * @param staging the line as it was read, for what a full trace adds
 */
record TraceLine(
    int frame, double time, Map<String, Map<Aspect, JsonNode>> actors, JsonNode staging) {
  private static final List<String> STATES = List.of("visible", "grounded", "facing", "view");
  private static final List<String> FULL =
      List.of("body", "wears", "posture", "on", "looking", "turn", "word", "face", "hands");
  private static final Set<String> MEASURED =
      Set.of("x", "y", "zoom", "turn", "face", "hands", "grip", "boxes");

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
            new TraceLine(
                line.path("frame").intValue(), line.path("time").doubleValue(), actors, line))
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

  boolean isFull() {
    return staging.has("camera");
  }

  /**
   * Returns the line with what a full trace adds; all that is no actor's goes under a name in
   * brackets.
   */
  TraceLine withStaging() {
    Map<String, Map<Aspect, JsonNode>> all = new LinkedHashMap<>();
    actors.forEach(
        (id, motion) -> all.put(id, with(motion, staging.path("actors").path(id), FULL)));
    all.put("(camera)", with(Map.of(), staging.path("camera"), List.of("x", "y", "zoom", "shot")));
    staging
        .path("props")
        .properties()
        .forEach(
            prop ->
                all.put(
                    prop.getKey(),
                    with(Map.of(), prop.getValue(), List.of("visible", "grip", "held_by", "on"))));
    ObjectNode picture = JsonNodeFactory.instance.objectNode();
    picture.set("place", staging.path("place"));
    for (JsonNode text : staging.path("texts")) {
      picture
          .withArrayProperty("texts")
          .add(text.path("kind").asText() + ": " + text.path("text").asText());
      picture.withArrayProperty("boxes").add(text.path("box"));
    }
    picture.withArrayProperty("texts");
    all.put("(picture)", with(Map.of(), picture, List.of("place", "texts", "boxes")));
    return new TraceLine(frame, time, all, staging);
  }

  private static Map<Aspect, JsonNode> with(
      Map<Aspect, JsonNode> values, JsonNode from, List<String> names) {
    Map<Aspect, JsonNode> more = new LinkedHashMap<>(values);
    names.stream()
        .filter(from::has)
        .forEach(
            name ->
                more.put(
                    new Aspect(MEASURED.contains(name) ? Kind.POSITION : Kind.STATE, name),
                    from.path(name)));
    return more;
  }

  boolean hasJoints() {
    return actors.values().stream()
        .flatMap(values -> values.keySet().stream())
        .anyMatch(aspect -> aspect.kind() == Kind.JOINT);
  }
}
