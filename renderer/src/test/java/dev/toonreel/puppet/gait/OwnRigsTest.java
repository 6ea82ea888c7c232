package dev.toonreel.puppet.gait;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies and cycles as users write them. */
class OwnRigsTest {
  private static final String SCENE =
      """
      fps: 60
      place: white
      packs: [moves]
      cast:
        a: {body: %s, x: 0.1, facing: right, idle: none}
      script: [{wait: 0.1}, {who: a, velocity: 2}, {wait: 6}]
      """;

  private static final String SWINGING =
      """
      when it starts
        sin wave on left leg · every 0.8 s · amp 25
        sin wave on right leg · every 0.8 s · amp -25
      """;

  @TempDir Path folder;

  @BeforeEach
  void makePackFolder() throws IOException {
    Files.createDirectory(folder.resolve("moves"));
  }

  static Stream<String> walks() {
    return Stream.of(
        SWINGING,
        SWINGING + "  sin wave on head · every 2.4 s · amp 4\n",
        SWINGING + "  sin wave on head · w 1.37 · amp 4\n",
        """
        when it starts
          glide left leg 25, right leg -25 over 0.4 s
          glide left leg -25, right leg 25 over 0.4 s
        """);
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.MethodSource("walks")
  void aPlainWalkLoopsWithPlantedFeet(String walk) throws IOException {
    Files.writeString(folder.resolve("moves/cycle_walk.move"), walk);
    Traced trace = Traced.of(folder, SCENE.formatted("person"));
    for (String foot : trace.feet()) {
      assertThat(trace.prints(foot, 20))
          .hasSizeBetween(4, 8)
          .allMatch(print -> print.drift() < 2 && print.sinking() < 0.5)
          .anyMatch(print -> print.frames() > 20);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"set head 5", "set sx -1\n  sin wave on left leg · w 9 · amp 400"})
  void anOddWalkStillGivesNumbers(String statements) throws IOException {
    Files.writeString(
        folder.resolve("moves/cycle_walk.move"), "when it starts\n  " + statements + "\n");
    assertThat(Traced.of(folder, SCENE.formatted("person")).frames())
        .allSatisfy(frame -> assertThat(frame.get("channels")).allMatch(value -> value.isNumber()));
  }

  /** Each leg ends in a marker joint on its sole, so that the trace shows where the sole is. */
  @ParameterizedTest
  @CsvSource({"shin, foot, 0.5", "shin, plain, 2", "plain, foot, 2", "plain, plain, 2"})
  void legsWithJointsMissingKeepTheirPlace(String knee, String ankle, double sinking)
      throws IOException {
    String leg =
        """
        <g id="S-leg"><rect x="90" y="300" width="20" height="130"/><circle id="pivot-S1" cx="100" cy="310" r="2"/>
          <g id="S-KNEE"><rect x="90" y="420" width="20" height="100"/>PIVOT2
            <g id="S-ANKLE"><rect x="90" y="520" width="20" height="20"/>PIVOT3
              <g id="S-claw"><rect x="99" y="538" width="2" height="2"/><circle id="pivot-S4" cx="100" cy="540" r="2"/></g>
        </g></g></g>
        """
            .replace("KNEE", knee.equals("shin") ? "shin" : "calf")
            .replace("ANKLE", ankle.equals("foot") ? "foot" : "boot")
            .replace(
                "PIVOT2",
                knee.equals("shin")
                    ? "<circle id=\"pivot-S2\" cx=\"100\" cy=\"420\" r=\"2\"/>"
                    : "")
            .replace(
                "PIVOT3",
                ankle.equals("foot")
                    ? "<circle id=\"pivot-S3\" cx=\"100\" cy=\"520\" r=\"2\"/>"
                    : "");
    Files.writeString(
        folder.resolve("robot.svg"),
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 540'><rect x='50' width='100' height='320'/>"
            + leg.replace("S", "left")
            + leg.replace("S", "right")
            + "</svg>");
    Traced trace = Traced.of(folder, SCENE.formatted("./robot.svg"));
    List<String> soles = List.of("left claw", "right claw");
    double ground = trace.joint(0, "left claw").getY();
    int planted = 0;
    for (int frame = 20; frame < 320; frame++) {
      boolean still = false;
      for (String sole : soles) {
        Point2D at = trace.joint(frame, sole);
        assertThat(at.getY() - ground).isLessThan(sinking);
        // The body goes 3.3 pixels a frame.
        still |= at.getY() > ground - 4 && at.distance(trace.joint(frame - 1, sole)) < 0.5;
      }
      planted += still ? 1 : 0;
    }
    assertThat(planted).as("of 300 frames, those with a sole at rest").isGreaterThan(270);
  }
}
