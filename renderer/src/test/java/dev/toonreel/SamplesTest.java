package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.tools.starter.Starters;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every sample and pack loads, paints and agrees with its schema. */
class SamplesTest {
  private static final Toonreel SMALL = new Toonreel().withSize("320x180");

  private static Stream<Path> files(String folder, String pattern) throws IOException {
    try (Stream<Path> all = Files.walk(Path.of("..", folder))) {
      return all
          .filter(
              file ->
                  file.toString().matches(pattern)
                      && !file.toString().matches(".*(node_modules|target).*"))
          .sorted()
          .toList()
          .stream();
    }
  }

  static Stream<Path> scenes() throws IOException {
    return files("samples", "(?!.*(kubernetes|github)).*(?<!\\.about|\\.style)\\.(yaml|txt|md)");
  }

  static Stream<Path> moves() throws IOException {
    return Stream.concat(files("packs/moves", ".*\\.move"), files("samples", ".*\\.move"));
  }

  static Stream<Path> bodies() throws IOException {
    return files("packs/bodies", ".*\\.json");
  }

  private static List<?> faults(String schema, JsonNode file) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(Starters.schema(schema))
        .validate(file);
  }

  @ParameterizedTest
  @MethodSource("scenes")
  void aSampleIsCleanAndPaints(Path scene) throws IOException {
    List<String> meant = scene.endsWith("platformer.yaml") ? List.of("refused-jump") : List.of();
    assertThat(SMALL.check(scene)).extracting(Diagnostic::code).isEqualTo(meant);
    Film film = SMALL.load(scene);
    BufferedImage middle = film.still(film.duration() / 2, new RenderOptions());
    assertThat(IntStream.of(middle.getRGB(0, 0, 320, 180, null, 0, 320)).distinct().count())
        .isGreaterThan(100);
    if (Names.ending(scene).equals("yaml")) {
      assertThat(faults("scene", new YAMLMapper().readTree(scene.toFile()))).isEmpty();
    }
  }

  @Test
  void theShowcaseIsCleanWhenVertical() {
    assertThat(
            new Toonreel().withSize("vertical").check(Path.of("../samples/showcase/showcase.yaml")))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("moves")
  void aMoveAgreesWithItsSchema(Path move) throws IOException {
    assertThat(SMALL.check(move)).isEmpty();
    assertThat(
            faults(
                "move",
                new ObjectMapper()
                    .readTree(MoveFiles.json(MoveFiles.read(move, Location.CALL, new Inputs())))))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void aBodyAgreesWithItsSchema(Path body) throws IOException {
    assertThat(SMALL.check(body)).isEmpty();
    assertThat(faults("body", new ObjectMapper().readTree(body.toFile()))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      scene | {script: [{who: a, dose: sway}]}
      scene | {cast: {a: {x: left}}}
      move  | {scripts: [{when: start, body: [{op: glid}]}]}
      body  | {views: {back: a.svg}}
      """)
  void aSchemaRefusesASlip(String schema, String file) throws IOException {
    assertThat(faults(schema, new YAMLMapper().readTree(file))).isNotEmpty();
  }
}
