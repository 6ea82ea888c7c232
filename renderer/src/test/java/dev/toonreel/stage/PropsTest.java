package dev.toonreel.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.frame.Shadow;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PropsTest {
  private static Production load(String props, String script) {
    return Scenes.load(
        "cast: {ada: {body: person, x: 0.25}, rex: dog}\nprops: " + props + "\nscript: " + script);
  }

  private static Seen seen(Production film, double time) {
    return new Seen(film.performance(), time);
  }

  private static double forearm(Production film, double time) {
    return Scenes.actor(film, "ada", time).get("channels").get("right forearm").asDouble();
  }

  @ParameterizedTest
  @CsvSource({"'{balloon: }', false", "'{balloon: {tilts: true}}', true"})
  void aHeldPropStaysUprightUnlessItTilts(String props, boolean tilts) {
    Production film = load(props, "[{who: ada, hold: balloon}, {who: ada, does: wave_hello}]");
    AffineTransform held = seen(film, 0.7).held().transform();
    assertThat(Math.abs(held.getShearX()) > 1e-9).isEqualTo(tilts);
    assertThat(held.getDeterminant()).isCloseTo(1, within(1e-9));
  }

  @Test
  void aHeldPropIsMirroredWithItsHolder() {
    Production film = load("{cake: }", "[{who: ada, hold: cake}, {who: ada, face: left}]");
    AffineTransform held = seen(film, 1).held().transform();
    assertThat(held.getScaleX()).isNegative();
    assertThat(held.getScaleY()).isPositive();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "who: ada, drop: cake",
        "who: rex, hold: cake",
        "hide: cake",
        "show: cake, x: 0.9"
      })
  void theArmCarriesUntilThePropLeavesIt(String step) {
    Production film =
        load("{cake: }", "[{who: ada, hold: cake, at: 1}, {" + step + ", at: 2}, {wait: 2}]");
    Production empty = load("{cake: }", "[{wait: 4}]");
    assertThat(forearm(film, 1)).isEqualTo(forearm(empty, 1));
    assertThat(forearm(film, 1.1)).isStrictlyBetween(forearm(film, 1), forearm(film, 1.5));
    assertThat(forearm(film, 1.5)).isGreaterThan(forearm(empty, 1.5) + 30);
    assertThat(forearm(film, 3)).isEqualTo(forearm(empty, 3));
  }

  @Test
  void aRunnerWhoJumpsKeepsThePropHeldOut() {
    Production film =
        load(
            "{apple: }",
            "[{who: ada, hold: apple}, {who: ada, together: [{run: 1}, {jump: 5, at: 0.5}]}]");
    for (int tenth = 3; tenth < 25; tenth++) {
      Map<String, Point2D> joints = seen(film, tenth / 10.0).actor(0).joints();
      assertThat(joints.get("right hand").getX() - joints.get("right arm").getX())
          .isGreaterThan(0.75 * joints.get("right hand").distance(joints.get("right forearm")));
    }
  }

  @ParameterizedTest
  @CsvSource({"ada, 0, right foot", "rex, 1, front right foot"})
  void aDroppedPropLiesInFrontOfTheFeet(String who, int index, String foot) {
    Seen frame =
        seen(
            load(
                "{gift: }",
                "[{who: " + who + ", steps: [{face: right}, {hold: gift}, {drop: gift}]}]"),
            1);
    assertThat(
            frame.props().get(0).bounds().getMinX() - frame.actor(index).joints().get(foot).getX())
        .isBetween(0.0, 100.0);
  }

  @Test
  void aMoveBorrowsTheCarryingArm() {
    String wave = "{who: ada, does: wave_hello}, {wait: 2}]";
    Production film = load("{cake: }", "[{who: ada, hold: cake}, " + wave);
    Production empty = load("{cake: }", "[" + wave);
    double later = film.performance().duration() - 1;
    assertThat(forearm(film, 0.7)).isEqualTo(forearm(empty, 0.7));
    assertThat(forearm(film, later)).isGreaterThan(forearm(empty, later) + 30);
  }

  @Test
  void aHeldPropLeavesTheStageWithItsHolder() {
    Production film =
        load(
            "{crate: {height: 300}}",
            "[{who: ada, hold: crate}, {who: ada, exit: left}, {who: ada, face: right}, {wait: 1}]");
    assertThat(seen(film, film.performance().duration()).held().bounds().getMaxX()).isNegative();
  }

  @Test
  void aBubbleKeepsOffAHeldProp() {
    Seen frame =
        seen(
            load(
                "{balloon: {height: 600}}",
                "[{who: ada, face: right}, {who: ada, hold: balloon}, {who: ada, say: Look what I have}]"),
            1);
    Rectangle2D balloon = frame.held().bounds();
    assertThat(
            frame
                .texts(Graphic.Kind.BUBBLE)
                .get(0)
                .contains(balloon.getCenterX(), balloon.getY() + 100))
        .isFalse();
    assertThat(frame.texts(Graphic.Kind.BUBBLE).get(0).createIntersection(balloon).getWidth())
        .isLessThan(20);
  }

  @Test
  void aPropCastsAShadowUnlessToldNotTo() {
    Seen frame =
        seen(
            load(
                "{ball: {x: 0.5, height: 100}, cake: {shadow: false}}",
                "[{hide: ada}, {hide: rex}]"),
            0);
    assertThat(
            frame.frame().shot().layers().stream()
                .flatMap(layer -> layer.shadows().stream())
                .map(Shadow::oval))
        .singleElement()
        .satisfies(
            box -> {
              assertThat(box.getCenterX()).isCloseTo(960, within(1e-3));
              assertThat(box.getCenterY()).isCloseTo(0.92 * 1080, within(1e-3));
            });
  }

  @Test
  void aBlurDoesNotLiftAProp(@TempDir Path folder) throws IOException {
    Path svg =
        Files.writeString(
            folder.resolve("box.svg"),
            """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">
          <filter id="f" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="8"/></filter>
          <rect x="50" y="50" width="100" height="100" filter="url(#f)"/>
        </svg>""");
    Placed box = seen(load("{box: {image: '" + svg + "', height: 200}}", "[]"), 0).props().get(0);
    assertThat(
            box.transform()
                .transform(new Point2D.Double(100, 150), null)
                .distance(960, 0.92 * 1080))
        .isLessThan(1e-6);
    assertThat(box.transform().getScaleY()).isCloseTo(2, within(1e-6));
  }
}
