package dev.toonreel.puppet.move;

import static dev.toonreel.puppet.move.Moves.DOG;
import static dev.toonreel.puppet.move.Moves.at;
import static dev.toonreel.puppet.move.Moves.faults;
import static dev.toonreel.puppet.move.Moves.json;
import static dev.toonreel.puppet.move.Moves.resource;
import static dev.toonreel.puppet.move.Moves.script;
import static dev.toonreel.puppet.move.Moves.take;
import static dev.toonreel.puppet.move.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MoveFilesTest {
  private static final String AGREE = resource("agree.move");

  @Test
  void theExampleIsTheSameInBothForms() throws IOException {
    Move pack = json(resource("agree.json"));
    assertThat(MoveFiles.text(pack)).isEqualTo(AGREE);
    ObjectMapper jackson = new ObjectMapper();
    assertThat(jackson.readTree(MoveFiles.json(pack)))
        .isEqualTo(jackson.readTree(resource("agree.json")));
    assertThat(take(pack, DOG).duration()).isEqualTo(1.1);
    assertThat(at(take(pack, DOG), 0.1, "head")).isEqualTo(-9);
  }

  static Stream<String> asTyped() {
    return Stream.of(
        AGREE.replace("\n", "  \r\n\r\n"),
        AGREE.replace("  ", "\t"),
        AGREE.replace("    ", "\t"),
        AGREE.replace(' ', '\u00a0'),
        AGREE.replace('-', '\u2212'),
        AGREE.replace(" ·", ","),
        AGREE.replace('·', '•'),
        AGREE.replaceAll("(\\d) s", "$1s"),
        AGREE.replace("0.25 s", "250 ms"),
        AGREE.replace("\n", " # a note: (\n"),
        AGREE.indent(3),
        AGREE.replace("starts", "starts:"),
        AGREE.replace("(times)", "times"),
        AGREE
            .replace("glide head", "Glide HEAD")
            .replace("when", "When")
            .replace("(out)", "(Out)"));
  }

  @ParameterizedTest
  @MethodSource("asTyped")
  void textAsPeopleTypeItIsTheSameMove(String typed) {
    assertThat(MoveFiles.text(text(typed))).isEqualTo(AGREE);
  }

  @Test
  void channelsMayBeJoinedAnyWay() {
    assertThat(MoveFiles.text(text(script("set left_arm -1, Right-Arm -2, tentacle 2 3"))))
        .isEqualTo(script("set left arm -1, right arm -2, tentacle 2 3"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      gilde head 1 over 1 s @ 2 @ 3 @ "glide"
      repaet (2):;  wait 1 s @ 2 @ 3 @ "repeat"
      glide head 1 over 1 s (smoth) @ 2 @ 26 @ "smooth"
      glide head 1 in 1 s @ 2 @ 16 @ over 0.2 s
      glide head 1 @ 2 @ 15 @ over 0.2 s
      glide left arm over 1 s @ 2 @ 18 @ glide head 10
      glide head 10 dy 3 over 1 s @ 2 @ 9 @ comma
      glide head 2*depth over 1 s @ 2 @ 15 @ (2 * depth)
      glide head dpeth over 1 s @ 2 @ 14 @ "depth"
      set head 1 over 1 s @ 2 @ 14 @ glide
      set head 1, head 2 @ 2 @ 15 @ remove
      set head 1,5 @ 2 @ 14 @ point
      wait 0,5 s @ 2 @ 9 @ point
      wait (sqr(2)) s @ 2 @ 9 @ "sqrt"
      show the sdie view @ 2 @ 12 @ "side"
      sin wave on head, w 1, apm 2 @ 2 @ 26 @ "amp"
      sin wave on head, w 1 @ 2 @ 24 @ amp 10
      sin wave on head w 1 amp 2 @ 2 @ 20 @ amp 10
      if (depth = 1):;  wait 1 s @ 2 @ 13 @ ==
      if (depth): wait 1 s @ 2 @ 15 @ next line
      repeat (2):;wait 1 s @ 2 @ 3 @ indent
      wait 1 s;  wait 1 s;  wait 1 s @ 3 @ 5 @ line 2
      if (1):;    wait 1 s;  wait 1 s @ 4 @ 5 @ line 3
      wait 1 s;else:;  wait 1 s @ 3 @ 3 @ its if
      """)
  void aSlipIsOneErrorWithItsPlaceAndCure(String lines, int line, int column, String fix) {
    assertThat(faults(() -> text(script(lines) + "settings: depth = 1")))
        .singleElement()
        .satisfies(
            fault -> {
              assertThat(List.of(fault.line(), fault.column())).containsExactly(line, column);
              assertThat(fault.fix()).contains(fix);
            });
  }

  @Test
  void allFaultsComeInOneRun() {
    String text =
        AGREE.replace("side", "back").replace("(times)", "(tims)").replace("(smooth)", "(soft)");
    assertThat(faults(() -> text(text))).extracting(Diagnostic::line).containsExactly(3, 5, 9);
    String json =
        resource("agree.json")
            .replace("\"amp\"", "\"apm\"")
            .replace("-depth", "-dept")
            .replace("\"wait\"", "\"wiat\"");
    assertThat(faults(() -> json(json)))
        .extracting(Diagnostic::code, Diagnostic::line, Diagnostic::column)
        .containsExactly(
            tuple("unknown-key", 6, 65),
            tuple("unknown-parameter", 8, 42),
            tuple("unknown-op", 9, 61));
  }

  @Test
  void aMissingFirstLineIsOneError() {
    assertThat(faults(() -> text("wait 1 s\nwait 2 s")))
        .singleElement()
        .extracting(Diagnostic::fix)
        .asString()
        .contains("when it starts");
  }

  @Test
  void blocksThatDependOnATabsWidthAreRefused() {
    assertThat(faults(() -> text("when it starts\n  repeat (2):\n    wait 1 s\n\twait 1 s")))
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains("tabs and spaces");
  }

  private static String nested(int depth) {
    return IntStream.rangeClosed(0, depth)
        .mapToObj(i -> " ".repeat(i + 1) + (i < depth ? "if (1):\n" : "set head 1\n"))
        .collect(Collectors.joining("", "when it starts\n", ""));
  }

  @Test
  void nestingStopsAt64() {
    assertThat(at(take(json(MoveFiles.json(text(nested(64)))), DOG), 0, "head")).isEqualTo(1);
    for (String text :
        List.of(
            nested(65),
            script("wait " + "(".repeat(9_000)),
            script("wait (" + "1+".repeat(9_000) + "1)"),
            script("wait (" + "-".repeat(9_000) + "1)"))) {
      assertThat(faults(() -> text(text))).extracting(Diagnostic::code).containsExactly("limit");
    }
  }

  @Test
  void aPacksFactsSurviveTheTextFormWithTheAuthorsOwnKeys(@TempDir Path folder) throws IOException {
    String about =
        "\"about\": {\"summary\": \"No: #1 \\\"é\\\"\\n\\u0085\", \"my key\": [1.50, \"007\", null, true, {\"op\": [[], {}]}]}, \"mood\": \"happy\"";
    Move pack = json(resource("agree.json").replace("\"about\": {}", about));
    Path file = Files.writeString(folder.resolve("agree.move"), MoveFiles.text(pack));
    assertThat(MoveFiles.sidecar(MoveFiles.read(file, Location.CALL, new Inputs()))).isEmpty();
    Files.writeString(MoveFiles.sidecarOf(file), MoveFiles.sidecar(pack).orElseThrow());
    String back = MoveFiles.json(MoveFiles.read(file, Location.CALL, new Inputs()));
    assertThat(back)
        .isEqualTo(MoveFiles.json(pack))
        .contains("1.50", "\"007\"", "null", "\"happy\"");
    assertThat(MoveFiles.info(file, new Inputs()).about().summary())
        .isEqualTo("No: #1 \"é\"\n\u0085");
  }

  @Test
  void aChangeThatDoesNotFitIsRefused() {
    About.Try change = new About.Try("", Map.of(), 4, "amp 1", "amp 2", Location.CALL);
    assertThat(faults(() -> text(AGREE).tried(change)))
        .extracting(Diagnostic::code)
        .containsExactly("bad-try");
  }
}
