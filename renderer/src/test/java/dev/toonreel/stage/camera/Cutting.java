package dev.toonreel.stage.camera;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** One shot, as a full trace shows it. */
record Cutting(List<JsonNode> frames, double seconds) {
  static List<Cutting> of(Production film) {
    Map<Integer, List<JsonNode>> shots =
        Scenes.trace(film).stream()
            .collect(
                Collectors.groupingBy(
                    frame -> frame.at("/camera/shot").asInt(), TreeMap::new, Collectors.toList()));
    assertThat(shots.keySet())
        .as("the shots' numbers")
        .containsExactlyElementsOf(IntStream.range(0, shots.size()).boxed().toList());
    return shots.values().stream()
        .map(frames -> new Cutting(frames, film.rate().timeOf(frames.size())))
        .toList();
  }

  static Rectangle2D face(JsonNode actor) {
    return box(actor.get("face"));
  }

  static Rectangle2D box(JsonNode box) {
    return new Rectangle2D.Double(
        box.get(0).asDouble(),
        box.get(1).asDouble(),
        box.get(2).asDouble() - box.get(0).asDouble(),
        box.get(3).asDouble() - box.get(1).asDouble());
  }

  /** Returns the part of the stage that a frame shows, in shares of it. */
  static Rectangle2D window(JsonNode frame) {
    double side = 1 / frame.at("/camera/zoom").asDouble();
    return new Rectangle2D.Double(
        frame.at("/camera/x").asDouble() - side / 2,
        frame.at("/camera/y").asDouble() - side / 2,
        side,
        side);
  }

  /** Returns the actors whose faces are wholly on the stage. */
  static Stream<JsonNode> onStage(JsonNode frame) {
    Rectangle2D window = window(frame);
    double zoom = 1 / window.getWidth();
    Rectangle2D stage =
        new Rectangle2D.Double(-window.getX() * zoom, -window.getY() * zoom, zoom, zoom);
    return StreamSupport.stream(frame.get("actors").spliterator(), false)
        .filter(actor -> actor.get("visible").asBoolean() && stage.contains(face(actor)));
  }

  static Stream<JsonNode> speakers(JsonNode frame) {
    return onStage(frame).filter(actor -> !actor.get("word").isNull());
  }

  JsonNode first() {
    return frames.get(0);
  }

  JsonNode last() {
    return frames.get(frames.size() - 1);
  }

  double start() {
    return first().get("time").asDouble();
  }
}
