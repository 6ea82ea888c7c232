package dev.toonreel.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShotsTest {
  private static Production load(String script) {
    return Scenes.load("cast: {ada: {body: person, x: 0.25}}\nscript: " + script);
  }

  private static Frame frame(Production film, double time) {
    return film.performance().play().frame(time, false);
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
    assertThat(frame(film, 0.95).shot().camera().x()).isCloseTo(480, within(1e-6));
    assertThat(frame(film, 1).shot().camera().x()).isCloseTo(1440, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.2, 1.5, 1.7})
  void aFollowKeepsHeadAndFeetWhileTheyFit(double zoom) {
    Viewpoint view =
        frame(load("[{camera: {follow: ada, zoom: " + zoom + "}}]"), 0).shot().camera();
    assertThat(view.y() + 540 / zoom).isGreaterThan(0.92 * 1080);
    assertThat(view.y() - 540 / zoom).isLessThan(0.92 * 1080 - 540);
  }

  @Test
  void aTitleStepShowsACardForItsReadingTimeAndASecond() {
    Production film = load("[{wait: 1}, {title: The End}, {wait: 1}]");
    assertThat(film.performance().duration()).isCloseTo(1 + 2.5 + 1, within(1e-9));
    assertThat(frame(film, 0.9).title()).isNull();
    assertThat(frame(film, 2).title().presence()).isEqualTo(1);
    assertThat(frame(film, 3.5).title()).isNull();
    assertThat(film.performance().lines()).isEmpty();
  }

  @Test
  void aCaptionOfOneLineIsClearOfTheFeet() {
    Frame.Card caption = frame(load("[{caption: Four seconds later}]"), 1).captions().get(0);
    Rectangle2D plate =
        new Lettering(Fonts.shipped(), 1920, 1080).captionBoxes(List.of(caption.text())).get(0);
    assertThat(plate.getY()).isGreaterThan(0.92 * 1080);
  }
}
