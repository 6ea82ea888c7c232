package dev.toonreel.tools.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.audio.speech.SpeechOptions;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.render.Stills;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConverterTest {
  private static final String SCRIPT =
      """
      Title: "No": a #1 story, {really}
      Place: art/sky.svg
      Cast: Left (kid), No (dog), ${who}

      Left: (worried) Is it ${$}{price}, or ${price}?
      [No walks to Left and tilts, then ${who} does ./art/lean.move]
      No: (happy, hops) null
      ${who}: - 'a' \\ b: [c] & *d, 007, “é” 😀 and a line that is much too long to go on one line of the scene
      Place: #fde
      Caption: 1.50
      """;
  private static final String MOVE = "when it starts\n  glide head 9 over 0.5 s (smooth)\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"in/story.yaml", "out/deep/story.yaml", "story.json"})
  void aConvertedScriptPlaysTheSameWithoutAnyOption(String name) throws IOException {
    Path script = write("in/story.txt", SCRIPT);
    write(
        "in/art/sky.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='8' fill='teal'/></svg>");
    write("in/art/lean.move", MOVE);
    write("packs/tilt.move", MOVE);
    Studio studio =
        Scenes.STUDIO.with(
            new Overrides(
                Map.of("who", "${a}: b", "price", "${x}\n2"),
                Map.of(),
                List.of(folder.resolve("packs")),
                new Size(180, 320),
                FrameRate.parse("30000/1001", Location.CALL),
                null,
                SpeechOptions.USUAL,
                null));

    assertThat(Converter.convert(studio, script, folder.resolve(name))).isEmpty();

    Production before = studio.load(script);
    Production after = Scenes.STUDIO.load(folder.resolve(name));
    assertThat(after.warnings()).isEmpty();
    assertThat(after.performance().lines().get(0).text()).isEqualTo("Is it ${price}, or ${x}\n2?");
    assertThat(Scenes.trace(after)).isEqualTo(Scenes.trace(before));
    for (int frame = 0; frame < before.performance().frameCount(); frame += 80) {
      assertThat(pixels(after, frame)).isEqualTo(pixels(before, frame));
    }
  }

  private static int[] pixels(Production production, int frame) {
    return Stills.png(production.footage(production.size(), false), frame)
        .getRGB(0, 0, 180, 320, null, 0, 180);
  }

  @Test
  void aStepTakesOneLine() throws IOException {
    Converter.convert(
        Scenes.STUDIO,
        SourceText.of("<stdin>", "Ada: (sad) Oh, no\nAda: No"),
        folder.resolve("a.yaml"));
    assertThat(Files.readString(folder.resolve("a.yaml")))
        .isEqualTo(
            """
        toonreel: 1
        size: 1920x1080
        cast:
          Ada: {body: person, pitch: 175, x: 0.5, height: 540}
        script:
          - {who: Ada, say: "Oh, no", mood: sad}
          - {wait: 0.3}
          - {who: Ada, say: "No"}
          - {wait: 1}
        """);
  }

  @Test
  void aFaultyScriptWritesNothing() throws IOException {
    Path script = write("a.txt", "Ada: Hi\nSound: none.wav");
    assertThatThrownBy(() -> Converter.convert(Scenes.STUDIO, script, folder.resolve("a.yaml")))
        .hasMessageContaining("a.txt:2:8: error");
    assertThatThrownBy(() -> Converter.convert(Scenes.STUDIO, script, folder.resolve("a.move")))
        .hasMessageContaining("cannot convert");
    assertThat(folder.toFile().list()).containsExactly("a.txt");
  }

  @Test
  void aMoveAndItsSidecarAppearTogetherOrNotAtAll() throws IOException {
    write("a.about.yaml", "author: Ada");
    Converter.convert(Scenes.STUDIO, write("a.move", MOVE), folder.resolve("a.json"));
    Path older = write("out/a.move", "older");
    Files.createDirectory(folder.resolve("out/a.about.yaml"));
    assertThatThrownBy(() -> Converter.convert(Scenes.STUDIO, folder.resolve("a.json"), older))
        .isInstanceOf(InputException.class);
    assertThat(older).hasContent("older");

    Files.delete(folder.resolve("out/a.about.yaml"));
    Converter.convert(Scenes.STUDIO, folder.resolve("a.json"), older);
    assertThat(older).hasContent(MOVE);
    assertThat(MoveFiles.info(older, new Inputs()).author()).isEqualTo("Ada");
  }

  @Test
  void aMoveWithoutFactsDoesNotInheritAnOlderSidecars() throws IOException {
    write("out/a.about.yaml", "author: Someone else");
    Converter.convert(Scenes.STUDIO, write("a.move", MOVE), folder.resolve("out/a.move"));
    assertThat(MoveFiles.info(folder.resolve("out/a.move"), new Inputs()).author()).isEmpty();
  }

  @Test
  void aChartsPlainFiguresAreNumbers() throws IOException {
    Path scene = folder.resolve("a.yaml");
    Converter.convert(
        Scenes.STUDIO,
        write("a.txt", "Chart: Jan 3, Feb 2.5, Mar 45%, Apr 1.50, May $1.2M\nAda: Look at that!"),
        scene);
    assertThat(Files.readString(scene))
        .contains("{Jan: 3, Feb: 2.5, Mar: \"45%\", Apr: \"1.50\", May: \"$1.2M\"}");
  }
}
