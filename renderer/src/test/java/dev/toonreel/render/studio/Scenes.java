package dev.toonreel.render.studio;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.SourceText;
import dev.toonreel.stage.trace.TraceFields;
import dev.toonreel.stage.trace.TraceWriter;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.check.Checker;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Loads scenes written in tests. */
public final class Scenes {
  public static final Studio STUDIO = new Studio();
  private static final ObjectMapper JSON = new ObjectMapper();

  private Scenes() {}

  public static Production load(String yaml) {
    return load(STUDIO, yaml);
  }

  public static Production load(Studio studio, String yaml) {
    return studio.load(SourceText.of("scene.yaml", yaml), studio.library());
  }

  /** Returns all that {@code check} finds. */
  public static List<Diagnostic> check(String yaml) {
    return Checker.check(
            STUDIO, "scene.yaml", new ByteArrayInputStream(yaml.getBytes(StandardCharsets.UTF_8)))
        .diagnostics();
  }

  public static List<JsonNode> trace(Production production) {
    try {
      StringWriter out = new StringWriter();
      TraceWriter.write(
          production.performance(),
          0,
          production.performance().frameCount(),
          new TraceFields(true, true),
          out);
      return JSON.readerFor(JsonNode.class).<JsonNode>readValues(out.toString()).readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns one actor of the trace, at a time that a frame shows. */
  public static JsonNode actor(Production production, String id, double time) {
    return trace(production).get(production.rate().frameAt(time)).get("actors").get(id);
  }
}
