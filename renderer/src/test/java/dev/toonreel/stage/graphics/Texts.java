package dev.toonreel.stage.graphics;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.render.studio.Scenes;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The texts of a film, as its full trace shows them. */
record Texts(List<JsonNode> frames) {
  static Texts of(String scene) {
    return new Texts(Scenes.trace(Scenes.load("fps: 10\n" + scene)));
  }

  static Rectangle2D box(JsonNode sides) {
    Rectangle2D box = new Rectangle2D.Double();
    box.setFrameFromDiagonal(
        sides.get(0).asDouble(),
        sides.get(1).asDouble(),
        sides.get(2).asDouble(),
        sides.get(3).asDouble());
    return box;
  }

  static Stream<JsonNode> in(JsonNode frame) {
    return StreamSupport.stream(frame.get("texts").spliterator(), false);
  }

  JsonNode frame(double time) {
    return frames.get((int) Math.round(10 * time));
  }

  Stream<JsonNode> shown(String kind, double time) {
    return in(frame(time)).filter(text -> text.get("kind").asText().equals(kind));
  }

  List<String> at(String kind, double time) {
    return shown(kind, time).map(text -> text.get("text").asText()).toList();
  }

  /** Returns each text of a kind once, in order. */
  List<String> all(String kind) {
    return IntStream.range(0, frames.size())
        .boxed()
        .flatMap(i -> at(kind, i / 10.0).stream())
        .distinct()
        .toList();
  }

  /** Returns each time that a text covers a face or another text, or leaves an area. */
  List<String> faults(Rectangle2D area) {
    List<String> faults = new ArrayList<>();
    for (JsonNode frame : frames) {
      Map<String, Rectangle2D> taken = new LinkedHashMap<>();
      frame.get("actors").properties().stream()
          .filter(actor -> actor.getValue().get("visible").asBoolean())
          .forEach(actor -> taken.put(actor.getKey(), box(actor.getValue().get("face"))));
      in(frame)
          .forEach(
              text -> {
                Rectangle2D box = box(text.get("box"));
                String name = text.get("kind").asText() + " " + text.get("text");
                taken.forEach(
                    (other, room) -> {
                      if (box.intersects(room)) {
                        faults.add(frame.get("time") + " s: " + name + " covers " + other);
                      }
                    });
                if (!Boxes.grown(area, 1e-3).contains(box)) {
                  faults.add(frame.get("time") + " s: " + name + " is outside " + area);
                }
                taken.put(name, box);
              });
    }
    return faults;
  }
}
