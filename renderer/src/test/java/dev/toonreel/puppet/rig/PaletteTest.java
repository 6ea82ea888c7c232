package dev.toonreel.puppet.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.picture.drawing.Oklab;
import java.awt.Color;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaletteTest {
  private static final Color SHIRT = new Color(0xee6a55);
  private static final Color FOLD = new Color(0xcf5046);
  private static final Color SHINE = new Color(0xff9580);

  @Property(seed = "3", tries = 200)
  void aShadeStaysVisibleOnAnyColour(@ForAll int rgb) {
    Color chosen = new Color(rgb);
    for (Color drawn : List.of(FOLD, SHINE)) {
      assertThat(Math.abs(step(drawn, chosen))).isBetween(0.035, 0.26);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0xffffff, 0xfff8d0, 0x3366cc, 0x1b2440, 0x222222})
  void aFoldIsDarkerWhereverThereIsRoom(int rgb) {
    assertThat(step(FOLD, new Color(rgb))).isLessThan(-0.04);
  }

  @Test
  void onBlackAndWhiteTheDetailGoesTheOtherWay() {
    assertThat(ColorSlots.shade(SHIRT, FOLD, Color.BLACK).getRed()).isBetween(20, 60);
    assertThat(ColorSlots.shade(SHIRT, SHINE, Color.WHITE).getRed()).isBetween(220, 245);
  }

  private static double step(Color drawn, Color chosen) {
    return Oklab.of(ColorSlots.shade(SHIRT, drawn, chosen)).lightness()
        - Oklab.of(chosen).lightness();
  }
}
