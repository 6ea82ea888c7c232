package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  private static final String SCENE =
      "size: 64x36\nfps: 10\nplace: '#008800'\ncast: {rex: dog}\nscript: [{who: rex, say: 'Hello, ${name}'}]\nvars: {name: you}";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text);
  }

  @Test
  void aBatchReadsItsSceneFromStandardInput() throws IOException {
    Object[] args = {
      "batch",
      "-",
      "--data",
      write("rows.csv", "name\nAda\nRex\n"),
      "--format",
      "srt",
      "--out-dir",
      folder
    };
    assertThat(Call.withInput(SCENE, args).err()).contains("2 rendered");
    assertThat(folder.resolve("stdin-2.srt")).content().contains("Hello, Rex");
    assertThat(Call.withInput(SCENE, args).err()).contains("2 skipped");
    assertThat(Call.withInput(SCENE.replace("Hello", "Bye"), args).err()).contains("2 rendered");
  }

  @ParameterizedTest
  @CsvSource({"a.move, when it starts, a move", "a.SVG, <svg/>, a drawing"})
  void aPackIsNoScene(String name, String text, String what) throws IOException {
    Call call = Call.of("trace", write(name, text));
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err()).contains("this is " + what + ", not a scene");
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 2"})
  void theFormatVersionIsFilledLikeAnyValue(int version, int exit) {
    assertThat(Call.withInput("toonreel: ${v}", "check", "-", "--set", "v=" + version).exit())
        .isEqualTo(exit);
  }

  @Test
  void renderWritesEveryOutputAndKeepsQuiet() throws IOException {
    Call call =
        Call.of(
            "render",
            write("a.yaml", SCENE),
            "-o",
            folder.resolve("a.mp4"),
            "-o",
            folder.resolve("a.srt"),
            "-o",
            folder.resolve("f/%04d.png"),
            "--set",
            "name=a=b");
    assertThat(call).isEqualTo(new Call(0, "", ""));
    assertThat(folder.resolve("a.mp4")).isNotEmptyFile();
    assertThat(folder.resolve("a.srt"))
        .content()
        .contains("00:00:00,000 --> 00:00:01,500", "Hello, a=b");
    assertThat(folder.resolve("f").toFile().list()).hasSize(15);
    assertThat(ImageIO.read(folder.resolve("f/0014.png").toFile()).getRGB(0, 35))
        .isEqualTo(0xff008800);
  }

  @Test
  void renderSummarisesAStretchAsJson() throws IOException {
    Call call =
        Call.withInput(
            SCENE,
            "render",
            "-",
            "-o",
            folder.resolve("a.gif"),
            "--from",
            "0.5",
            "--to",
            "1.2s",
            "--fps",
            "20",
            "--size",
            "32x32",
            "--json");
    JsonNode summary = json(call.out());
    assertThat(summary.get("frames").asInt()).isEqualTo(14);
    assertThat(summary.get("duration").asDouble()).isEqualTo(0.7);
    assertThat(summary.at("/outputs/0/width").asInt()).isEqualTo(32);
    assertThat(summary.at("/outputs/0/bytes").asLong())
        .isEqualTo(Files.size(folder.resolve("a.gif")));
  }

  @Test
  void aPersonWatchingGetsAProgressBar() {
    assertThat(Call.on(true, SCENE, "render", "-", "-o", folder.resolve("a.gif")).err())
        .contains("100%", "15/15");
  }

  @Test
  void aFaultySceneGivesExit2AndLeavesTheOlderOutput() throws IOException {
    Path older = write("a.mp4", "older");
    Call call = Call.of("render", write("a.yaml", "cast:\n  rex: {body: dgo}"), "-o", older);
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err()).contains("a.yaml:2:15: error:", "^", "\"dog\"").doesNotContain("\tat ");
    assertThat(older).hasContent("older");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.yaml", "a.mp4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rendr -                                | render
          render -                               | needs -o
          render - -o a.avi                      | .mp4
          render - -o a.gif --size big           | WIDTHxHEIGHT
          render - -o a.gif --fps 500            | 240
          render - -o a.gif --threads 0          | at least 1
          render - -o a.gif --from 9             | lasts 1.5 s
          render - -o a.gif --from soon          | --from
          render - -o a.gif --set name           | NAME=VALUE
          render nowhere.yaml -o a.gif           | no file nowhere.yaml
          still - -o a.png --at 9                | lasts 1.5 s
          still - -o a.jpg                       | .png
          still - -o a.png --every 0             | above 0
          pack show swya                         | "sway"
          schema sceen                           | "scene"
          """)
  void aWrongCallGivesExit2AndSaysWhy(String line, String says) {
    Call call = Call.withInput(SCENE, (Object[]) line.split(" ", -1));
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).contains(says).doesNotContain("Exception");
  }

  @Test
  void anOutputNeverReplacesAnInput() throws IOException {
    Path place = folder.resolve("place.png");
    ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", place.toFile());
    byte[] before = Files.readAllBytes(place);
    assertThat(Call.of("still", write("a.yaml", "place: place.png"), "-o", place).exit())
        .isEqualTo(2);
    assertThat(place).hasBinaryContent(before);
  }

  @Test
  void aFolderThatCannotBeMadeFailsInOneLine() throws IOException {
    Call call = Call.withInput(SCENE, "render", "-", "-o", write("file", "").resolve("a.gif"));
    assertThat(call.exit()).isNotZero();
    assertThat(call.err()).hasLineCount(1).startsWith("toonreel: error: ");
  }

  @Test
  void aClosedPipeEndsATraceInOneLine() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), closed, new PrintWriter(err, true), false);
    assertThat(
            Main.run(
                terminal, "trace", write("a.yaml", "duration: 21600\ncast: {a: dog}").toString()))
        .isEqualTo(1);
    assertThat(err.toString()).hasLineCount(1);
  }

  @Test
  void aStillIsTheFrameOfThatTime() throws IOException {
    Call.withInput(SCENE, "render", "-", "-o", folder.resolve("%d.png"));
    Call.withInput(SCENE, "still", "-", "--at", "0.7", "-o", folder.resolve("still.png"));
    Function<String, int[]> pixels = name -> read(name).getRGB(0, 0, 64, 36, null, 0, 64);
    assertThat(pixels.apply("still.png"))
        .isEqualTo(pixels.apply("7.png"))
        .isNotEqualTo(pixels.apply("0.png"));
  }

  @Test
  void aContactSheetHoldsEveryPicture() {
    assertThat(
            Call.withInput(
                    SCENE, "still", "-", "--every", "0.25", "-o", folder.resolve("sheet.png"))
                .exit())
        .isZero();
    BufferedImage sheet = read("sheet.png");
    long green =
        IntStream.of(
                sheet.getRGB(0, 0, sheet.getWidth(), sheet.getHeight(), null, 0, sheet.getWidth()))
            .filter(rgb -> rgb == 0xff008800)
            .count();
    assertThat(green / (64.0 * 36)).isBetween(5.0, 6.0);
  }

  private BufferedImage read(String name) {
    try {
      return ImageIO.read(folder.resolve(name).toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void aTraceHasALineAFrameAndJointsOnRequest() throws IOException {
    List<String> lines =
        Call.withInput(
                "{\n\t\"duration\": 1, \"cast\": {\"rex\": {\"body\": \"dog\"}}}",
                "trace",
                "-",
                "--joints")
            .out()
            .lines()
            .toList();
    assertThat(lines).hasSize(30);
    JsonNode line = json(lines.get(12));
    assertThat(line.get("time").asDouble()).isEqualTo(0.4);
    assertThat(line.at("/actors/rex").fieldNames())
        .toIterable()
        .contains(
            "x",
            "y",
            "vx",
            "vy",
            "grounded",
            "facing",
            "view",
            "move",
            "phase",
            "channels",
            "joints");
    assertThat(Call.withInput(SCENE, "trace", "-").out()).doesNotContain("joints");
  }

  @Test
  void checkReportsAsJsonAndIsStrictOnRequest() throws IOException {
    Path brief = write("a.yaml", "script:\n  - {caption: Gone in a blink, for: 0.1}");
    assertThat(Call.of("check", brief).exit()).isZero();
    Call strict =
        Call.of(
            "check", "--strict", "--json", brief, write("b.move", "when it starts\n  wiat 1 s\n"));
    assertThat(strict.exit()).isEqualTo(2);
    JsonNode found = json(strict.out()).get("diagnostics");
    assertThat(found)
        .extracting(each -> each.get("severity").asText(), each -> each.get("line").asInt())
        .containsExactly(tuple("warning", 2), tuple("error", 2));
    assertThat(found.get(0).fieldNames())
        .toIterable()
        .contains("code", "file", "line", "column", "message", "fix");
    assertThat(Call.of("check", "--strict", brief).exit()).isEqualTo(2);
  }

  @Test
  void aMoveSurvivesConversionBothWays() throws IOException {
    String text = Call.of("pack", "show", "cycle_jump_fours").out();
    assertThat(Call.of("convert", write("a.move", text), "-o", folder.resolve("a.json")).exit())
        .isZero();
    assertThat(Call.of("convert", folder.resolve("a.json"), "-o", folder.resolve("b.move")).exit())
        .isZero();
    assertThat(folder.resolve("b.move")).hasContent(text).content().startsWith("settings: h = 540");
  }

  @ParameterizedTest
  @CsvSource({
    "a.yaml,",
    "a.txt,",
    "a.yaml,classic",
    "a.txt,classic",
    "a.yaml,explainer",
    "a.txt,explainer",
    "a.yaml,short",
    "a.txt,short"
  })
  void initWritesACleanStarterAndReplacesNothing(String name, String style) {
    Path file = folder.resolve(name);
    assertThat(
            (style == null ? Call.of("init", file) : Call.of("init", "--style", style, file))
                .exit())
        .isZero();
    assertThat(file).content().containsIgnoringCase("style: " + (style == null ? "story" : style));
    assertThat(Call.of("check", "--strict", folder.resolve(name)).err()).isEmpty();
    assertThat(Call.of("init", folder.resolve(name)).exit()).isEqualTo(2);
  }

  @Test
  void everyCommandHasHelpWithItsOwnExampleAndCompletion() {
    String completion = Call.of("completion").out();
    for (String command :
        List.of(
            "render",
            "still",
            "trace",
            "check",
            "convert",
            "preview",
            "sprites",
            "pack list",
            "pack show",
            "pack works-on",
            "pack site",
            "batch",
            "join",
            "diff",
            "init",
            "schema",
            "completion")) {
      assertThat(Call.of((Object[]) (command + " --help").split(" ", -1)).out())
          .containsPattern("(?s)Example:.*toonreel " + command);
      assertThat(completion)
          .contains("_picocli_toonreel_" + command.replace(' ', '_').replace("-", ""));
    }
  }
}
