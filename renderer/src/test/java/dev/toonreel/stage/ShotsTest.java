package dev.toonreel.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShotsTest {
  private static Production load(String script) {
    return Scenes.load("cast: {ada: {body: person, x: 0.25}}\nscript: " + script);
  }

  private static Seen seen(Production film, double time) {
    return new Seen(film.performance(), time);
  }

  @ParameterizedTest
  @CsvSource({
    "enter: left, 2",
    "'enter: left, gait: run', 5",
    "'exit: right, gait: run', 5",
    "'exit: right, gait: walk', 2"
  })
  void anEntranceOrExitHasAGait(String step, double speed) {
    assertThat(Scenes.actor(load("[{who: ada, " + step + "}]"), "ada", 0.5).get("vx").asDouble())
        .isEqualTo(speed);
  }

  @Test
  void anEntranceEndsAtItsOwnX() {
    Production film = load("[{who: ada, enter: right, x: 0.8, for: 1}, {wait: 1}]");
    assertThat(Scenes.actor(film, "ada", 1.5).get("x").asDouble()).isEqualTo(0.8);
  }

  @Test
  void aFollowCutsWithAnActorWhoIsPutElsewhere() {
    Production film =
        load("[{camera: {follow: ada, zoom: 3}}, {show: ada, x: 0.75, at: 1}, {wait: 1}]");
    assertThat(seen(film, 0.95).camera().x()).isCloseTo(480, within(1e-6));
    assertThat(seen(film, 1).camera().x()).isCloseTo(1440, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.2, 1.5, 1.7})
  void aFollowKeepsHeadAndFeetWhileTheyFit(double zoom) {
    Viewpoint view = seen(load("[{camera: {follow: ada, zoom: " + zoom + "}}]"), 0).camera();
    assertThat(view.y() + 540 / zoom).isGreaterThan(0.92 * 1080);
    assertThat(view.y() - 540 / zoom).isLessThan(0.92 * 1080 - 540);
  }

  @Test
  void aTitleStepShowsACardForItsReadingTimeAndASecond() {
    Production film = load("[{wait: 1}, {title: The End}, {wait: 1}]");
    assertThat(film.performance().duration()).isCloseTo(1 + 2.5 + 1, within(1e-9));
    assertThat(seen(film, 0.9).texts(Graphic.Kind.TITLE)).isEmpty();
    assertThat(seen(film, 2).texts(Graphic.Kind.TITLE)).hasSize(1);
    assertThat(seen(film, 3.5).texts(Graphic.Kind.TITLE)).isEmpty();
    assertThat(film.performance().lines()).isEmpty();
  }

  @Test
  void aCaptionOfOneLineIsClearOfTheFeet() {
    Rectangle2D plate =
        seen(load("[{caption: Four seconds later}]"), 1).texts(Graphic.Kind.CAPTION).get(0);
    assertThat(plate.getY()).isGreaterThan(0.92 * 1080);
  }
}
