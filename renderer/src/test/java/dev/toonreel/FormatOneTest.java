package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that format version 1 could read keep their timing and motion in every later release. */
class FormatOneTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final double TOLERANCE = 1e-6;

  @ParameterizedTest
  @CsvSource({
    "moves.yaml, 8.42",
    "physics.yaml, 13.2648779",
    "defaults.yaml, 3.095",
    "staging.yaml, 20.1406667",
    "joints.json, 3.5",
    "built-ins.yaml, 3.16",
    "turning-back.yaml, 1",
    "script.txt, 22.2767467",
    "moods.txt, 2.6666667"
  })
  void aFrozenSceneKeepsItsTrace(String scene, double seconds) throws Exception {
    Film film = load(scene);
    assertThat(film.warnings()).isEmpty();
    assertThat(film.duration()).isCloseTo(seconds, within(TOLERANCE));

    StringWriter trace = new StringWriter();
    film.trace(trace, true, new RenderOptions());
    List<String> lines = trace.toString().lines().toList();
    List<String> frozen = Files.readAllLines(file("traces/" + scene + ".jsonl"));
    assertThat(film.frameCount()).isEqualTo(frozen.size()).isEqualTo(lines.size());
    for (int frame = 0; frame < frozen.size(); frame++) {
      assertHolds(
          JSON.readTree(lines.get(frame)),
          JSON.readTree(frozen.get(frame)),
          scene + ", frame " + frame);
    }
  }

  /** A trace may gain fields, so only the frozen ones are compared. */
  private static void assertHolds(JsonNode actual, JsonNode frozen, String path) {
    assertThat(actual.getNodeType()).as(path).isEqualTo(frozen.getNodeType());
    if (frozen.isObject()) {
      frozen
          .fieldNames()
          .forEachRemaining(
              name -> assertHolds(actual.path(name), frozen.get(name), path + "/" + name));
    } else if (frozen.isArray()) {
      assertThat(actual.size()).as(path).isEqualTo(frozen.size());
      for (int i = 0; i < frozen.size(); i++) {
        assertHolds(actual.get(i), frozen.get(i), path + "/" + i);
      }
    } else if (frozen.isNumber()) {
      assertThat(actual.asDouble()).as(path).isCloseTo(frozen.asDouble(), within(TOLERANCE));
    } else {
      assertThat(actual.toString()).as(path).isEqualTo(frozen.toString());
    }
  }

  private static Film load(String scene) throws URISyntaxException {
    Toonreel toonreel =
        new Toonreel()
            .withValue("name", "Rex")
            .withValue(
                "font", Path.of("../packs/fonts/Nunito-Bold.ttf").toAbsolutePath().toString());
    // A plain script can name neither of these.
    return (scene.endsWith(".txt") ? toonreel.withPacks(file("packs")).withFps("2") : toonreel)
        .load(file(scene));
  }

  private static Path file(String name) throws URISyntaxException {
    return Path.of(FormatOneTest.class.getResource("format1/" + name).toURI());
  }
}
