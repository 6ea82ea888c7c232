package dev.toonreel.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Numbers;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Captions mark when steps start. */
class TimingTest {
  private static final String CAST =
      "cast: {ada: {body: person, x: 0.25}, rex: {body: dog, x: 0.75}}\n";

  private static Performance play(String script) {
    return Scenes.load(CAST + "script: " + script).performance();
  }

  private static String transcript(String script) {
    Performance performance = play(script);
    return performance.lines().stream()
            .map(
                line ->
                    line.text()
                        + " "
                        + Numbers.text(line.start())
                        + "-"
                        + Numbers.text(line.end())
                        + ", ")
            .collect(Collectors.joining())
        + "end "
        + Numbers.text(performance.duration());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          []                                                              | end 4
          [{who: ada, does: sway}]                                        | end 4
          [{wait: 0.25}, {caption: a}, {caption: b}]                      | a 0.25-1.75, b 1.75-3.25, end 3.25
          [{caption: 123456789012345678901234567890}]                     | 123456789012345678901234567890 0-2, end 2
          [{caption: a, for: 1}, {caption: b, for: 2}]                    | a 0-1, b 1-2.5, end 3
          [{caption: a, stay: 3}]                                         | a 0-3, end 3
          [{wait: 5}, {caption: a, at: 1}, {caption: b}]                  | a 1-2.5, b 2.5-4, end 5
          [{wait: 1}, {steps: [{caption: a, at: 2}]}]                     | a 3-4.5, end 4.5
          [{together: [{wait: 2}, {caption: a}]}, {caption: b}]           | a 0-1.5, b 2-3.5, end 3.5
          [{together: [{wait: 1}, {caption: a, at: 0.5}]}]                | a 0.5-2, end 2
          [{steps: [{caption: a, at: 0.5}], repeat: 2}]                   | a 0.5-2, a 2.5-4, end 4
          [{steps: [{caption: a}], repeat: 0}, {wait: 1}]                 | end 1
          [{steps: [{caption: a}], repeat: 9, for: 2}, {wait: 1}]         | a 0-1.5, a 1.5-2, end 3
          [{who: rex, does: cycle_jump}]                                  | end 1.06
          [{who: rex, does: cycle_jump, speed: 2}]                        | end 0.53
          [{who: rex, does: cycle_jump, with: {from: 4}}]                 | end 0.32
          [{who: rex, does: cycle_jump, with: {hold: 1}}, {wait: 1}]      | end 1
          [{who: ada, walk: center}]                                      | end 2.4
          [{who: ada, run: center}]                                       | end 0.96
          [{who: ada, walk: center, for: 1}]                              | end 1
          [{who: ada, jump: 10}]                                          | end 2.039
          [{who: ada, jump: 10, for: 0.5}, {caption: a}]                  | a 0.5-2, end 2
          [{who: ada, velocity: 2}, {who: ada, face: rex}, {wait: 1}]     | end 1
          [{camera: {zoom: 2}, for: 2}, {camera: {zoom: 1}}]              | end 2
          [{place: park, transition: fade}, {place: room}]                | end 0.5
          [{who: ada, say: Hi}, {who: rex, say: Yo, for: 0.5}]            | Hi 0-1.5, Yo 1.5-2, end 2
          """)
  void stepsStartAndEndAsWritten(String script, String expected) {
    assertThat(transcript(script)).isEqualTo(expected);
  }

  @Property(seed = "4", tries = 100)
  void aListLastsTheSumAndTogetherTheLongest(
      @ForAll @Size(min = 1, max = 20) List<@IntRange(min = 1, max = 9999) Integer> millis) {
    String waits =
        millis.stream()
            .map(each -> "{wait: " + each + "ms}")
            .collect(Collectors.joining(", ", "[", "]"));
    assertThat(play(waits).duration())
        .isCloseTo(millis.stream().mapToInt(each -> each).sum() / 1000.0, within(1e-9));
    assertThat(play("[{together: " + waits + "}]").duration())
        .isCloseTo(Collections.max(millis) / 1000.0, within(1e-9));
  }

  @Test
  void stepsOfOneInstantActInTheFilesOrder() {
    String script =
        "script: [{wait: 0.1}, {wait: 0.2}, {who: ada, face: left}, {who: ada, face: right, at: 0.3}, {wait: 1}]";
    assertThat(Scenes.actor(Scenes.load(CAST + script), "ada", 0.3).get("facing").asText())
        .isEqualTo("right");
  }

  @Test
  void aStepBetweenFramesGivesTheSameMotionAtEveryRate() {
    String script =
        "script: [{wait: 0.0137}, {who: ada, does: sway}, {who: rex, velocity: -1}, {who: rex, jump: 6}, {wait: 2}]";
    List<List<JsonNode>> seconds =
        Stream.of(24, 25, 30, 60)
            .map(
                fps ->
                    Scenes.trace(Scenes.load("fps: " + fps + "\n" + CAST + script)).stream()
                        .filter(line -> line.get("frame").asInt() % fps == 0)
                        .map(line -> line.get("actors"))
                        .toList())
            .toList();
    assertThat(seconds.get(0)).hasSize(4);
    assertThat(seconds).containsOnly(seconds.get(0));
  }

  @Test
  void forEndsAnEndlessMoveAndIdleResumes() {
    Production film = Scenes.load(CAST + "script: [{who: ada, does: sway, for: 1}, {wait: 1}]");
    assertThat(Scenes.actor(film, "ada", 0.9).get("move").asText()).isEqualTo("sway");
    assertThat(Scenes.actor(film, "ada", 1).get("move").asText()).isEqualTo("breathe");
  }

  @Test
  void anEnclosingForStopsAWalk() {
    Production film =
        Scenes.load(CAST + "script: [{steps: [{who: ada, walk: 1}], for: 1}, {wait: 1}]");
    assertThat(Scenes.actor(film, "ada", 1.9).get("x").asDouble() * 1920)
        .isCloseTo(480 + 200, within(1e-3));
  }

  @Test
  void aDurationCutsTheScriptOrOutlastsIt() {
    assertThat(
            Scenes.load("duration: 1\nscript: [{wait: 20000}, {wait: 20000}]")
                .performance()
                .frameCount())
        .isEqualTo(30);
    assertThat(Scenes.load("duration: 2.01\nscript: [{wait: 1}]").performance().frameCount())
        .isEqualTo(61);
  }
}
