package dev.toonreel.stage.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TransitionsTest {
  private static final int RED = 0xff0000;
  private static final int BLUE = 0x0000ff;
  private static final int BLACK = 0;

  /** Returns the colours at the left, the middle and the right. */
  private static List<Integer> colours(String script, double time) {
    Production film =
        Scenes.load("size: 160x90\nplace: red\nscript: [{wait: 1}, " + script + ", {wait: 2}]");
    BufferedImage picture = film.footage(film.size(), false).stills().apply(time);
    return Stream.of(2, 72, 157).map(x -> picture.getRGB(x, 45) & 0xffffff).toList();
  }

  @Test
  void blackClosesOnTheOldPlaceAndOpensOnTheNew() {
    String script = "{place: blue, transition: black}";
    assertThat(colours(script, 1.2))
        .allMatch(colour -> colour > 0x400000 && colour < 0xc00000 && (colour & 0xffff) == 0);
    assertThat(colours(script, 1.5)).containsOnly(BLACK);
    assertThat(colours(script, 1.75)).allMatch(colour -> colour == 0x7f || colour == 0x80);
    assertThat(colours(script, 2)).containsOnly(BLUE);
  }

  @Test
  void aWipeGoesFromLeftToRight() {
    assertThat(colours("{place: blue, transition: wipe}", 1)).containsOnly(RED);
    assertThat(colours("{place: blue, transition: wipe}", 1.25)).containsExactly(BLUE, BLUE, RED);
  }

  @Test
  void anIrisClosesToTheMiddleAndOpensFromIt() {
    assertThat(colours("{place: blue, transition: iris}", 1.25)).containsExactly(BLACK, RED, BLACK);
    assertThat(colours("{place: blue, transition: iris}", 1.75))
        .containsExactly(BLACK, BLUE, BLACK);
  }

  @Test
  void aFadeOutLastsUntilAFadeIn() {
    String script = "{fade: out}, {place: blue}, {wait: 2}, {fade: in}";
    assertThat(colours(script, 1.47)).containsOnly(BLACK);
    assertThat(colours(script, 3.4)).containsOnly(BLACK);
    assertThat(colours(script, 4)).containsOnly(BLUE);
  }

  @Test
  void aPlaceWithNoFadeInOpensByItself() {
    String script = "{fade: out}, {place: blue}, {wait: 2}, {place: red}, {fade: in}";
    assertThat(colours(script, 1.5)).containsOnly(BLACK);
    assertThat(colours(script, 2)).containsOnly(BLUE);
  }
}
