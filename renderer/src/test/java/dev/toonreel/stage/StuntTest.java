package dev.toonreel.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.stage.frame.Layer;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of the manual's table of props that move. */
class StuntTest {
  private static final double GROUND = 0.92 * 1080;

  /** Returns the ball at a time, when a step is played at 1 s. */
  private static List<Rectangle2D> pictures(String step, boolean hidden, double time) {
    Production film =
        Scenes.load(
            "duration: 6\nplace: '#ffffff'\nprops: {ball: {x: 0.3, hidden: "
                + hidden
                + "}}\nscript: [{wait: 1}, "
                + step
                + "]");
    assertThat(film.warnings()).isEmpty();
    return film.performance().play().frame(time, false).shot().layers().stream()
        .filter(layer -> layer.kind() == Layer.Kind.MOVING)
        .flatMap(layer -> layer.pieces().stream())
        .map(Stunt::box)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"fall", "float", "roll", "fly", "grow", "puff", "spin", "shake", "bounce", "glow"})
  void aPropMovesAndEndsWhereItStands(String how) {
    String step = "{show: ball, how: " + how + "}";
    Rectangle2D rest = pictures("{show: ball}", true, 3).get(0);
    assertThat(pictures(step, true, 1.2)).isNotEmpty().doesNotContain(rest);
    assertThat(pictures(step, true, 2.5)).containsExactly(rest);
  }

  @Test
  void whatFallsComesFromAboveThePictureAndWhatFloatsAwayLeavesByItsTop() {
    assertThat(pictures("{show: ball, how: fall}", true, 1).get(0).getMaxY())
        .isCloseTo(0, within(1.0));
    assertThat(pictures("{hide: ball, how: float}", false, 2.15).get(0).getMaxY())
        .isLessThan(0.1 * GROUND);
    assertThat(pictures("{hide: ball, how: float}", false, 2.3)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rain", "plume"})
  void aSwarmPasses(String how) {
    String step = "{show: ball, how: " + how + "}";
    assertThat(pictures(step, true, 2.5)).hasSizeGreaterThan(5);
    assertThat(pictures(step, true, 5)).isEmpty();
  }

  @Test
  void anActorHasNoAntics() {
    assertThat(Scenes.check("cast: {ada: person}\nscript: [{show: ada, how: roll}]"))
        .anyMatch(Diagnostic::isError);
  }
}
