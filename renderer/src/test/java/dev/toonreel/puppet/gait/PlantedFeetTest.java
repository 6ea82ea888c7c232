package dev.toonreel.puppet.gait;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlantedFeetTest {
  private static final int FPS = 120;

  @TempDir Path folder;

  static Stream<Arguments> travellers() {
    return Stream.of("person", "kid", "bird", "dog", "cat")
        .flatMap(
            body ->
                Stream.of(240, 600)
                    .flatMap(
                        height ->
                            Stream.of(1.0, 2.0, -3.0, 4.0, 5.0, -8.0)
                                .map(speed -> Arguments.of(body, height, speed))));
  }

  private Traced travel(String body, int height, String steps) throws IOException {
    return Traced.of(
        folder,
        """
        fps: %d
        place: white
        cast:
          a: {body: %s, height: %d, x: 0.1, facing: right, idle: none}
        script: [{wait: 0.1}, %s]
        """
            .formatted(FPS, body, height, steps));
  }

  @ParameterizedTest
  @MethodSource("travellers")
  void aPlantedFootNeitherDriftsNorSinks(String body, int height, double speed) throws IOException {
    Traced trace = travel(body, height, "{who: a, velocity: " + speed + "}, {wait: 3.5}");
    assertThat(trace.feet()).hasSize(List.of("dog", "cat").contains(body) ? 4 : 2);
    for (String foot : trace.feet()) {
      List<Traced.Print> prints = trace.prints(foot, FPS * 3 / 10);
      // From two steps in these 3.3 s up to a cadence that 24 frames a second can still show.
      assertThat(prints).as(foot).hasSizeBetween(2, Math.abs(speed) <= 5 ? 11 : 14);
      assertThat(prints.stream().mapToInt(Traced.Print::frames).sum())
          .as("frames that %s is down", foot)
          .isGreaterThan(Math.abs(speed) <= 2 ? FPS : FPS / 6);
      assertThat(prints).as(foot).allMatch(print -> print.drift() < 2 && print.sinking() < 0.5);
    }
  }

  @ParameterizedTest
  @CsvSource({"person, 540", "kid, 400", "bird, 220", "dog, 330", "cat, 260"})
  void aWalkOfAnyLengthStartsAndStopsWithoutSkating(String body, int height) throws IOException {
    for (double to : new double[] {0.17, 0.23, 0.31, 0.4}) {
      Traced trace = travel(body, height, "{who: a, walk: " + to + "}, {wait: 0.4}");
      for (String foot : trace.feet()) {
        assertThat(trace.prints(foot, 0))
            .as("%s on the way to %s", foot, to)
            .allMatch(print -> print.drift() < 4 && print.sinking() < 2);
      }
    }
  }

  @Test
  void aPlantedSoleIsFlat() throws IOException {
    Traced trace = travel("person", 540, "{who: a, velocity: 2}, {wait: 2}");
    double standing = trace.joint(0, "left foot").getY();
    assertThat(
            IntStream.range(FPS / 2, 2 * FPS)
                .filter(i -> trace.joint(i, "left foot").getY() > standing - 0.01))
        .hasSizeGreaterThan(FPS / 2)
        .allMatch(
            i ->
                Math.abs(
                        trace.channel(i, "left leg")
                            + trace.channel(i, "left shin")
                            + trace.channel(i, "left foot"))
                    < 0.5);
  }

  @Test
  void anotherLayerAddsToTheWalk() throws IOException {
    Files.writeString(
        folder.resolve("limp.move"), "when it starts\n  set left leg 10\n  wait 9 s\n");
    String walk = "{who: a, at: 0.1, walk: 0.3}";
    Traced plain = travel("person", 540, walk);
    Traced limping =
        travel("person", 540, "{who: a, does: ./limp.move, layer: legs, for: 3}, " + walk);
    for (int frame = FPS / 2; frame < plain.frames().size(); frame++) {
      assertThat(limping.channel(frame, "left leg") - plain.channel(frame, "left leg"))
          .isCloseTo(10, within(1e-6));
    }
  }

  @Test
  void aBodyWithoutLegsHopsAndArrivesOnTheGround() throws IOException {
    Traced trace = travel("monster", 460, "{who: a, walk: 0.35}, {wait: 0.3}");
    int arrival = (int) Math.round(FPS * (0.1 + 0.25 * 1920 / 200));
    assertThat(
            IntStream.range(0, arrival)
                .mapToDouble(i -> trace.channel(i, "dy"))
                .min()
                .orElseThrow())
        .isLessThan(-20);
    assertThat(trace.channel(arrival, "dy")).isCloseTo(0, within(0.01));
  }
}
