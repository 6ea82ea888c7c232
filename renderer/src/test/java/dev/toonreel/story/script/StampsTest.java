package dev.toonreel.story.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Dresser;
import dev.toonreel.story.scene.Overrides;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class StampsTest {
  private static final String TRANSCRIPT =
      "[00:00:03] Ada: Are you there?\n[00:01:07] Bob: I am.\n";

  /** Returns the times that a script's top-level steps are given. */
  private static List<Double> times(Overrides overrides, String name, String text) {
    Node scene = Script.read(SourceText.of(name, text), overrides, Scenes.STUDIO.library()).scene();
    return Dresser.value(scene, "script").orElseThrow().items().stream()
        .flatMap(step -> Dresser.value(step, "at").stream())
        .map(Node::number)
        .toList();
  }

  @Test
  void stampsGuideTheSearchInARecording() {
    Overrides recorded = Overrides.NONE.withSpeech(speech -> speech.withAudio(Path.of("talk.wav")));
    assertThat(times(recorded, "a.txt", TRANSCRIPT)).containsExactly(3.0, 67.0);
  }

  @Test
  void withoutARecordingOnlySubtitlesTimesCount() {
    assertThat(times(Overrides.NONE, "a.txt", TRANSCRIPT)).isEmpty();
    assertThat(times(Overrides.NONE, "a.srt", "1\n00:00:04,500 --> 00:00:06,000\nADA: Hello.\n"))
        .containsExactly(4.5);
  }
}
