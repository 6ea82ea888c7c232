package dev.toonreel.tools.diff;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Played;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.tools.Studio;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * A scene in which one body plays one move from rest.
 *
 * @param seconds how long it lasts; empty for the move's own length
 */
record SoloScene(
    String move, String actor, String body, Map<String, String> with, OptionalDouble seconds) {
  /** A generous end for the look at an endless move, whose loop may be very long. */
  private static final double LONGEST_LOOK = 120;

  Production load(Studio studio) {
    Map<String, Node> step = new LinkedHashMap<>();
    step.put("who", text(actor));
    step.put("does", text(move));
    Map<String, Node> parameters = new LinkedHashMap<>();
    with.forEach((name, value) -> parameters.put(name, text(value)));
    step.put("with", mapping(parameters));

    Map<String, Node> scene = new LinkedHashMap<>();
    scene.put("place", text("#f6f1e9"));
    scene.put(
        "cast",
        mapping(
            Map.of(
                actor, mapping(new TreeMap<>(Map.of("body", text(body), "idle", text("none")))))));
    scene.put("script", new Node.Sequence(List.of(closer(), mapping(step)), Location.CALL));
    seconds.ifPresent(length -> scene.put("duration", text(Double.toString(length))));
    Overrides overrides = studio.overrides();
    Studio square =
        studio.with(overrides.size() == null ? overrides.withSize(new Size(540, 540)) : overrides);
    return square.load(mapping(scene), square.library());
  }

  /** Returns how long a loaded scene's endless move takes to show all that it does. */
  static OptionalDouble endlessLook(Production solo) {
    return solo.performance().played().stream()
        .map(Played::take)
        .filter(Take::endless)
        .mapToDouble(
            take ->
                Math.min(
                    LONGEST_LOOK,
                    Math.max(
                        solo.performance().duration(), take.leadIn() + take.period().orElse(0))))
        .findFirst();
  }

  /** The camera enlarges the body, because another height would move its joints. */
  private static Node closer() {
    return mapping(
        Map.of(
            "camera",
            mapping(
                new TreeMap<>(Map.of("x", text("0.5"), "y", text("0.64"), "zoom", text("1.35"))))));
  }

  private static Node text(String value) {
    return new Node.Scalar(value.replace("${", "${$}{"), true, Location.CALL);
  }

  private static Node mapping(Map<String, Node> values) {
    return new Node.Mapping(
        values.entrySet().stream()
            .map(
                each ->
                    new Node.Entry(
                        new Node.Scalar(each.getKey(), true, Location.CALL), each.getValue()))
            .toList(),
        Location.CALL);
  }
}
