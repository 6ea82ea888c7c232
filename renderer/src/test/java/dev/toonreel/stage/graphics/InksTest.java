package dev.toonreel.stage.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.story.scene.SceneGraphics;
import java.awt.Color;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InksTest {
  @Test
  void contrastIsWcags() {
    assertThat(Colors.contrast(Color.BLACK, Color.WHITE)).isBetween(20.999, 21.001);
    // The lightest grey that passes on white.
    assertThat(Colors.contrast(new Color(0x767676), Color.WHITE)).isBetween(4.54, 4.55);
  }

  @Property(seed = "19", tries = 1000)
  void anyPaletteIsReadable(@ForAll long seed) {
    Random random = new Random(seed);
    SceneGraphics.Brand palette =
        new SceneGraphics.Brand(
            new Color(random.nextInt()), new Color(random.nextInt()), new Color(random.nextInt()));
    Inks inks = Inks.of(palette);
    assertThat(
            List.of(
                Colors.contrast(inks.text(), inks.plate()),
                Colors.contrast(inks.muted(), inks.plate()),
                Colors.contrast(inks.onAccent(), inks.accent())))
        .allMatch(contrast -> contrast >= 4.5);
    assertThat(List.of(inks.plate(), inks.accent()))
        .containsExactly(palette.plate(), palette.accent());
    assertThat(inks.text().equals(palette.text()))
        .isEqualTo(Colors.contrast(palette.text(), palette.plate()) >= 4.5);
  }
}
