package dev.toonreel.tools.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LintTest {
  private static final String CAST =
      "cast: {ada: {x: 0.2}, mo: {body: monster, x: 0.8}, voice: {hidden: true}}\nprops: {ball: {}}\nscript:\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {camera: {x: 1, zoom: 2}}    | {who: ada, say: Hello}                         | speaker-out-of-picture
          {hide: ada}                  | {who: ada, say: Hello}                         | speaker-out-of-picture
          {wait: 0}                    | {caption: Much too much to take in, for: 0.5}  | too-brief
          {who: ada, jump: 9, for: 0}  | {who: ada, jump: 9, at: 1.5}                   | refused-jump
          {wait: 0}                    | {who: ada, drop: ball}                         | not-held
          """)
  void motionIsLintedWithItsTimeAndLine(String first, String second, String code) {
    List<Diagnostic> found = Scenes.check(CAST + "  - wait: 1\n  - " + first + "\n  - " + second);
    assertThat(found)
        .extracting(Diagnostic::code, Diagnostic::line, Diagnostic::isError)
        .containsExactly(tuple(code, 6, false));
    assertThat(found.get(0).message()).containsPattern("\\b1(\\.5)? s\\b");
  }

  @Test
  void aMoveThatMissesTheBodyIsLinted(@TempDir Path folder) throws IOException {
    Path kick =
        Files.writeString(
            folder.resolve("kick.move"), "when it starts\n  glide left leg 30 over 1 s\n");
    assertThat(
            Scenes.check(
                CAST
                    + "  - {who: ada, does: '%s'}\n  - {who: mo, does: '%s'}"
                        .formatted(kick, kick)))
        .extracting(Diagnostic::code, Diagnostic::line)
        .containsExactly(tuple("moves-nothing", 5));
  }

  @Test
  void bubblesThatCannotAllFitAreLinted() {
    String line = "      - {who: ada, say: " + "many words ".repeat(36) + "}\n";
    assertThat(Scenes.check(CAST + "  - together:\n" + line.repeat(14)))
        .extracting(Diagnostic::code)
        .contains("overlapping-bubbles");
  }

  @Test
  void textThatLosesItsEndIsLinted() {
    assertThat(Scenes.check(CAST + "  - caption: " + "many words ".repeat(900)))
        .extracting(Diagnostic::code)
        .containsExactly("too-long");
  }

  @Test
  void twoSpeakersAndANarratorAreFine() {
    assertThat(
            Scenes.check(
                CAST
                    + "  - together: [{who: ada, say: Hello there}, {who: mo, say: Good day}, {who: voice, say: They met.}]"))
        .isEmpty();
  }
}
