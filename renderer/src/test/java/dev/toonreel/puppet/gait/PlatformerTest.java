package dev.toonreel.puppet.gait;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.tools.Studio;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlatformerTest {
  @Test
  void onlyTheSecondJumpIsRefusedAndBothEndOnTheirPlatforms() {
    Production sample = new Studio().load(Path.of("../samples/platformer.yaml"));
    assertThat(sample.warnings()).extracting(Diagnostic::code).containsExactly("refused-jump");
    List<ActorState> end = sample.performance().play().at(sample.performance().duration()).actors();
    assertThat(end.get(0).stance().position().y())
        .as("the crate's top")
        .isCloseTo(0.775 * 1080, within(1e-6));
    assertThat(end.get(1).stance().position().y())
        .as("the shelf")
        .isCloseTo(0.5 * 1080, within(1e-6));
  }
}
