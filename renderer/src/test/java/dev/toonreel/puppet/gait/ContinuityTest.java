package dev.toonreel.puppet.gait;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.stage.Playhead;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContinuityTest {
  @TempDir Path folder;

  /**
   * A jump in a pose stays the same size however close the two looks at it are, while the quickest
   * real motion shrinks to nothing. So wherever the trace shows a change, this looks at that frame
   * in steps of 1/12,000 s.
   */
  @ParameterizedTest
  @ValueSource(strings = {"person", "kid", "bird", "dog", "cat", "monster"})
  void noJointJumpsAtTakeOffApexLandingOrAChangeOfPace(String body) throws IOException {
    String scene =
        """
        fps: 60
        place: white
        physics: {gravity: 10}
        solids: [{x: 0, y: 0.8, width: 0.15, height: 0.12}]
        cast:
          a: {body: %s, x: 0.05, y: 0.8, facing: right}
        script:
          - {who: a, at: 0.2, jump: 3}
          - {who: a, at: 1.2, velocity: 2}
          - {who: a, at: 3.6, velocity: 5}
          - {who: a, at: 4.2, jump: 4}
          - {who: a, at: 5.6, velocity: 2}
          - {who: a, at: 6.2, velocity: 0}
          - {who: a, at: 6.6, leap: 0.8}
        """
            .formatted(body);
    Traced trace = Traced.of(folder, scene);
    assertThat(trace.frames().stream().map(frame -> frame.get("phase").asText()))
        .contains("crouch", "rise", "apex", "fall", "land", "recover");
    assertThat(trace.frames())
        .anyMatch(frame -> frame.get("move").asText().startsWith("cycle_fall"));
    Playhead playhead = trace.performance().play();
    for (int frame = 1; frame < trace.frames().size(); frame++) {
      if (!doing(trace, frame).equals(doing(trace, frame - 1))) {
        assertContinuous(playhead, (frame - 1) / 60.0, doing(trace, frame));
      }
    }
  }

  private static String doing(Traced trace, int frame) {
    var actor = trace.frames().get(frame);
    String move = actor.get("move").asText();
    return move + (move.startsWith("cycle_jump") ? actor.get("phase") : "") + actor.get("grounded");
  }

  private static void assertContinuous(Playhead playhead, double from, String what) {
    double[] before = playhead.at(from).actors().get(0).stance().pose().channels();
    double most = 0;
    for (int step = 1; step <= 200; step++) {
      double[] now = playhead.at(from + step / 12_000.0).actors().get(0).stance().pose().channels();
      for (int channel = 0; channel < now.length; channel++) {
        most = Math.max(most, Math.abs(now[channel] - before[channel]));
      }
      before = now;
    }
    assertThat(most).as("%s after %s s", what, from).isLessThan(1);
  }
}
