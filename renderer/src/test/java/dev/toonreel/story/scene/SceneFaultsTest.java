package dev.toonreel.story.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFaultsTest {
  private static final String CAST =
      "cast: {ada: {body: person}, rex: {body: dog}}\nprops: {ball: {}}\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          plaec: park                                        | 1  | unknown-key      | "place"
          place: medow                                       | 8  | unknown-place    | "meadow"
          place: https://example.org/a.png                   | 8  | network          | save the file
          place: none.png                                    | 8  | missing-file     | none.png
          toonreel: 2                                        | 11 | newer-format     | upgrade
          size: 9000x100                                     | 7  | limit            | 8192
          fps: 300                                           | 6  | limit            | 240
          duration: 21601                                    | 11 | limit            | 6 hours
          physics: {gravity: -9.81}                          | 20 | out-of-range     | write 9.81
          cast: {a: {body: dgo}}                             | 18 | unknown-body     | "dog"
          cast: {a: {x: 500}}                                | 15 | pixels-for-share | 0.26
          cast: {a: {height: 0.5}}                           | 20 | share-for-pixels | 540
          cast: {a: {colors: {shrit: red}}}                  | 21 | unknown-slot | "shirt"
          cast: {a: {colors: {shirt: rde}}}                  | 28 | bad-color       | tomato
          cast: {left: {}}                                   | 8  | reserved-id      | another id
          cast: {Ada: {}, ada: {}}                           | 17 | duplicate-id     | another id
          music: none.mp3                                    | 8  | missing-file     | none.mp3
          fonts: [none.ttf]                                  | 9  | missing-file     | none.ttf
          packs: nowhere                                     | 8  | missing-file     | nowhere
          title: Hi ${name}                                  | 8  | unfilled-name    | --set name=
          duration: ${length}                                | 11 | unfilled-name    | --set length=
          script: [{who: aad, does: sway}]                   | 16 | unknown-actor    | "ada"
          script: [{who: ada, does: swya}]                   | 27 | unknown-move     | "sway"
          script: [{who: ada, dose: sway}]                   | 21 | unknown-key      | "does"
          script: [{does: sway}]                             | 11 | missing-key      | who
          script: [{who: ada}]                               | 10 | no-verb          | does
          script: [{who: ada, jump: 5, walk: left}]          | 30 | two-verbs        | together
          script: [{who: ada, jump: 5, blend: 1}]            | 30 | unknown-key      | jump takes
          script: [{who: ada, say: Hello, world}]            | 33 | unknown-key      | in quotes
          script: [{who: rex, does: cycle_jump, with: {hodl: 1}}] | 46 | unknown-parameter | "hold"
          script: [{who: ada, mood: hapy}]                   | 27 | unknown-mood     | "happy"
          script: [{who: ada, walk: centr}]                  | 27 | unknown-target   | "center"
          script: [{who: ada, hold: bal}]                    | 27 | unknown-prop     | "ball"
          script: [{who: ada, say: Hi, audio: none.wav}]     | 37 | missing-file     | none.wav
          script: [{who: ada, say: Hi, cues: none.tsv}]      | 36 | missing-file     | none.tsv
          script: [{wait: soon}]                             | 17 | bad-number       | seconds
          script: [{wait: 21600}, {wait: 1}]                 | 25 | limit            | 6 hours
          script: [{steps: [{wait: 0}], repeat: 200001}]     | 31 | limit            | 200,000
          script: [{steps: [], repeat: 1e30}]                | 22 | limit            | 200,000
          """)
  void aFaultIsReportedOnceWithItsPlaceAndCure(String line, int column, String code, String says) {
    List<Diagnostic> found = Scenes.check(line + "\n" + (line.startsWith("script") ? CAST : ""));
    assertThat(found)
        .extracting(Diagnostic::line, Diagnostic::column, Diagnostic::code)
        .containsExactly(tuple(1, column, code));
    assertThat(found.get(0).message() + found.get(0).fix()).contains(says);
  }

  @Test
  void allFaultsComeInOneRun() {
    String yaml =
        """
        fps: fast
        cast:
          ada: {body: persn, facing: up}
        script:
          - {who: ada, does: swya}
          - {who: bob, jump: high}
          - {wait: -1}
        """;
    assertThat(Scenes.check(yaml))
        .extracting(Diagnostic::line)
        .containsExactly(1, 3, 3, 5, 6, 6, 7);
  }

  @Test
  void stepsNestUpTo64Deep() {
    assertThat(Scenes.check(nested(64))).isEmpty();
    assertThat(Scenes.check(nested(65))).extracting(Diagnostic::code).containsExactly("limit");
  }

  private static String nested(int depth) {
    return "script: " + "[{steps: ".repeat(depth) + "[{wait: 1}]" + "}]".repeat(depth);
  }

  @Test
  void theLimitsThemselvesAreAllowed() {
    assertThat(
            Scenes.load("script: [{steps: [{wait: 0.1}], repeat: 200000}]")
                .performance()
                .frameCount())
        .isEqualTo(600_000);
    assertThat(Scenes.check(cast(1000))).isEmpty();
    assertThat(Scenes.check(cast(1001)))
        .extracting(Diagnostic::message)
        .containsExactly("the cast is past the limit of 1,000 actors");
  }

  private static String cast(int actors) {
    return IntStream.range(0, actors)
        .mapToObj(i -> "  a" + i + ": dog\n")
        .collect(Collectors.joining("", "cast:\n", ""));
  }

  @Test
  void aHugeFileIsRefused(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("huge.yaml"), new byte[Limits.FILE_BYTES + 1]);
    assertThatThrownBy(() -> Scenes.STUDIO.load(file)).hasMessageContaining("limit of 32 MB");
  }

  @Test
  void anotherShapeWarnsOnlyWhereThereAreSolids() {
    String solids = "solids: [{x: 0.4, y: 0.8, width: 0.1, height: 0.1}]";
    Function<String, Studio> sized =
        size -> Scenes.STUDIO.with(Overrides.NONE.withSize(Size.parse(size, Location.CALL)));
    assertThat(Scenes.load(sized.apply("square"), solids).warnings())
        .extracting(Diagnostic::code)
        .containsExactly("reshaped-solids");
    assertThat(Scenes.load(sized.apply("854x480"), solids).warnings()).isEmpty();
    assertThat(Scenes.load(sized.apply("square"), "place: park").warnings()).isEmpty();
  }

  @Test
  void aCharacterThatNoFontHasIsNamed() {
    assertThat(Scenes.check("script: [{caption: \"a \\U0010FFFD\"}]"))
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains("U+10FFFD");
  }
}
