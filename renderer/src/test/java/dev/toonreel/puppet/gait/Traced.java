package dev.toonreel.puppet.gait;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.render.studio.Production;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.trace.TraceFields;
import dev.toonreel.stage.trace.TraceWriter;
import dev.toonreel.tools.Studio;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The trace of a 1920x1080 scene whose one actor is called "a". Lengths are stage pixels. */
record Traced(Performance performance, List<JsonNode> frames) {
  /** One stay of a foot on the ground: how far it moved sideways, and below its standing height. */
  record Print(int frames, double drift, double sinking) {}

  static Traced of(Path folder, String scene) throws IOException {
    Production production =
        new Studio().load(Files.writeString(folder.resolve("scene.yaml"), scene));
    assertThat(production.warnings()).isEmpty();
    StringWriter out = new StringWriter();
    TraceWriter.write(
        production.performance(),
        0,
        production.performance().frameCount(),
        new TraceFields(true, true),
        out);
    List<JsonNode> lines =
        new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(out.toString()).readAll();
    return new Traced(
        production.performance(), lines.stream().map(line -> line.at("/actors/a")).toList());
  }

  List<String> joints() {
    return frames.get(0).get("joints").properties().stream().map(Map.Entry::getKey).toList();
  }

  List<String> feet() {
    return joints().stream().filter(name -> name.endsWith("foot")).toList();
  }

  Point2D joint(int frame, String name) {
    JsonNode at = frames.get(frame).get("joints").get(name);
    return new Point2D.Double(1920 * at.get(0).asDouble(), 1080 * at.get(1).asDouble());
  }

  double channel(int frame, String name) {
    return frames.get(frame).get("channels").path(name).asDouble();
  }

  /**
   * Returns a foot's prints from a frame on. It is down within a pixel of its height in frame 0.
   */
  List<Print> prints(String foot, int from) {
    double standing = joint(0, foot).getY();
    List<Print> prints = new ArrayList<>();
    List<Point2D> stay = new ArrayList<>();
    for (int frame = from; frame <= frames.size(); frame++) {
      if (frame < frames.size() && joint(frame, foot).getY() > standing - 1) {
        stay.add(joint(frame, foot));
      } else if (!stay.isEmpty()) {
        var xs = stay.stream().mapToDouble(Point2D::getX).summaryStatistics();
        double lowest = stay.stream().mapToDouble(Point2D::getY).max().orElseThrow();
        prints.add(new Print(stay.size(), xs.getMax() - xs.getMin(), lowest - standing));
        stay.clear();
      }
    }
    return prints;
  }
}
