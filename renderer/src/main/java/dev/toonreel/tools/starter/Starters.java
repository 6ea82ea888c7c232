package dev.toonreel.tools.starter;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.toonreel.render.WholeFile;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.story.scene.SceneManual;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The starter files and JSON Schemas that ship in the jar. */
public final class Starters {
  /** The kinds of file that have a schema. */
  public static final List<String> SCHEMAS = List.of("scene", "move", "body");

  private static final List<String> STYLES = List.of("classic", "story", "explainer", "short");

  private Starters() {}

  /**
   * Writes a built-in style's starter, a scene or for {@code .txt} a script, and returns the file.
   */
  public static Path init(Path where, String style) throws IOException {
    String known =
        Names.find(style, STYLES)
            .orElseThrow(() -> InputException.unknown("style", style, STYLES, Location.CALL));
    Path file =
        Files.isDirectory(where) || Names.ending(where).isEmpty()
            ? where.resolve("scene.yaml")
            : where;
    String starter =
        switch (Names.ending(file)) {
          case "yaml", "yml" -> known + ".yaml";
          case "txt", "toon" -> known + ".txt";
          default ->
              throw InputException.of(
                  "bad-output",
                  Location.CALL,
                  "a starter is a .yaml scene or a .txt script, not " + file);
        };
    if (Files.exists(file)) {
      throw InputException.of(
          "bad-output", Location.CALL, file + " exists already", "name another file");
    }
    WholeFile.write(file, resource(starter));
    return file;
  }

  /** Returns the JSON Schema of a scene, move or body. */
  public static String schema(String kind) throws IOException {
    String known =
        Names.find(kind, SCHEMAS)
            .orElseThrow(() -> InputException.unknown("schema", kind, SCHEMAS, Location.CALL));
    if (known.equals("scene")) {
      return new ObjectMapper()
              .writerWithDefaultPrettyPrinter()
              .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
              .writeValueAsString(SceneManual.schema())
          + "\n";
    }
    return resource("/dev/toonreel/schema/" + known + ".schema.json");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Starters.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
