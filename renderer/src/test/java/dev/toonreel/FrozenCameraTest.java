package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.render.studio.Production;
import dev.toonreel.stage.frame.Viewpoint;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.tools.Studio;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes of format version 1 keep their camera in every later release. */
class FrozenCameraTest {
  @ParameterizedTest
  @ValueSource(strings = {"camera", "staging"})
  void aFrozenSceneKeepsItsCamera(String scene) throws Exception {
    Path folder = Path.of(getClass().getResource("format1").toURI());
    String font = Path.of("../packs/fonts/Nunito-Bold.ttf").toAbsolutePath().toString();
    Production film =
        new Studio()
            .with(Overrides.NONE.withValue("name", "Rex").withValue("font", font))
            .load(folder.resolve(scene + ".yaml"));

    List<String> frozen = Files.readAllLines(folder.resolve("cameras/" + scene + ".tsv"));

    assertThat(frozen).hasSize(film.performance().frameCount());
    for (int frame = 0; frame < frozen.size(); frame++) {
      Viewpoint view = film.performance().camera().viewAt(film.rate().timeOf(frame));
      double[] actual = {
        frame,
        view.x() / film.size().stageWidth(),
        view.y() / film.size().stageHeight(),
        view.zoom()
      };
      assertThat(actual)
          .containsExactly(
              Stream.of(frozen.get(frame).split("\t")).mapToDouble(Double::parseDouble).toArray(),
              within(1e-6));
    }
  }
}
