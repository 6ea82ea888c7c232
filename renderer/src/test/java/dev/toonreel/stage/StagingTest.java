package dev.toonreel.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StagingTest {
  private static final String CAST =
      "cast: {ada: {body: person, x: 0.25}, rex: {body: dog, x: 0.75}}\nprops: {ball: {x: 0.5, height: 100}}\n";

  private static Production load(String script) {
    return Scenes.load(CAST + "script: " + script);
  }

  private static Seen seen(Production film, double time) {
    return new Seen(film.performance(), time);
  }

  private static Rectangle2D box(Placed placed) {
    return placed.transform().createTransformedShape(placed.drawing().bounds()).getBounds2D();
  }

  @Test
  void theReferenceSwayShowsInTheTraceThoughItsActorSpeaks() {
    Production film =
        load("[{who: ada, does: sway}, {who: rex, does: sway}, {who: ada, say: 'Morning, Rex!'}]");
    JsonNode ada = Scenes.actor(film, "ada", 1).get("channels");
    assertThat(ada.get("dy").asDouble()).isCloseTo(-9.702, within(1e-3));
    assertThat(ada.get("rot").asDouble()).isCloseTo(1.305, within(1e-3));
    assertThat(ada.get("left arm").asDouble()).isCloseTo(-1.013, within(1e-3));
    assertThat(Scenes.actor(film, "rex", 1).get("channels").get("front left leg").asDouble())
        .isCloseTo(-1.013, within(1e-3));
  }

  @Test
  void theCastIsSpreadEvenlyOnTheGround() {
    JsonNode actors =
        Scenes.trace(Scenes.load("duration: 0.01\ncast: {a: dog, b: cat, c: }"))
            .get(0)
            .get("actors");
    assertThat(actors)
        .extracting(each -> each.get("x").asDouble(), each -> each.get("y").asDouble())
        .containsExactly(tuple(0.25, 0.92), tuple(0.5, 0.92), tuple(0.75, 0.92));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{wait: 1}, {who: rex, enter: left}, {wait: 1}]",
        "[{who: rex, jump: 1, at: 20}, {who: rex, enter: left, at: 1}]"
      })
  void anActorWhoFirstEntersStartsOutOfSight(String script) {
    Production film = load(script);
    assertThat(seen(film, 0).actor(1).bounds().getMaxX()).isNegative();
    assertThat(seen(film, film.performance().duration()).x(1)).isCloseTo(1440, within(1e-6));
  }

  @Test
  void anActorWhoFirstExitsStartsOnStage() {
    Production film = load("[{who: rex, exit: right}, {wait: 1}, {who: rex, enter: right, at: 9}]");
    assertThat(seen(film, 0).x(1)).isEqualTo(1440);
    assertThat(seen(film, 8).actor(1).bounds().getMinX()).isGreaterThan(1920);
  }

  @Test
  void walkingUpToAnActorStopsBesideIt() {
    Production film = load("[{who: rex, walk: ada}, {wait: 1}]");
    Seen end = seen(film, film.performance().duration());
    assertThat(end.actor(1).bounds().getMinX() - end.actor(0).bounds().getMaxX())
        .isBetween(0.0, 100.0);
  }

  @Test
  void listenersTurnUnlessTheScriptHasTurnedThem() {
    assertThat(Scenes.actor(load("[{who: ada, say: Hi}]"), "rex", 1).get("facing").asText())
        .isEqualTo("left");
    assertThat(
            Scenes.actor(load("[{who: rex, face: right}, {who: ada, say: Hi}]"), "rex", 1)
                .get("facing")
                .asText())
        .isEqualTo("right");
  }

  @Test
  void anIdleSpeakerGesturesAndMovesItsMouth() {
    List<JsonNode> speaking =
        Scenes.trace(load("[{who: ada, say: 'Mama, what a lovely morning'}]"));
    JsonNode silent = Scenes.actor(load("[]"), "ada", 1);
    assertThat(speaking.get(30).get("actors").get("ada").get("channels"))
        .isNotEqualTo(silent.get("channels"));
    assertThat(
            speaking.stream()
                .map(line -> line.get("actors").get("ada").get("mouth").asText())
                .distinct())
        .hasSizeGreaterThan(3);
  }

  @Test
  void aLinesMoodLastsUntilTheActorsNextLine() {
    Production film =
        load(
            "[{who: ada, mood: sad}, {who: ada, say: a, mood: angry}, {wait: 1}, {who: ada, say: b}]");
    assertThat(
            DoubleStream.of(1, 2, 3)
                .mapToObj(time -> Scenes.actor(film, "ada", time).get("mood").asText()))
        .containsExactly("angry", "angry", "sad");
  }

  @Test
  void actorsBlinkOutOfStep() {
    Playhead playhead = load("[{wait: 20}]").performance().play();
    List<List<Boolean>> blinks =
        IntStream.range(0, 600)
            .mapToObj(
                frame ->
                    playhead.at(frame / 30.0).actors().stream()
                        .map(each -> each.pose().expression().blink())
                        .toList())
            .toList();
    assertThat(blinks).contains(List.of(true, false), List.of(false, true));
    assertThat(blinks.stream().filter(both -> both.get(0)).count()).isBetween(10L, 30L);
  }

  @Test
  void theCameraEasesAndStaysInsideThePlace() {
    Production film =
        load("[{camera: {x: 0.7, y: 1, zoom: 2}, for: 4}, {wait: 1}, {place: park}, {wait: 1}]");
    double eased = 3 * 0.25 * 0.25 - 2 * 0.25 * 0.25 * 0.25;
    assertThat(seen(film, 1).camera().zoom()).isCloseTo(1 + eased, within(1e-9));
    assertThat(seen(film, 1).camera().x()).isCloseTo(960 + eased * (1344 - 960), within(1e-9));
    assertThat(seen(film, 4).camera()).isEqualTo(new Viewpoint(1344, 810, 2));
    assertThat(seen(film, 5).camera()).isEqualTo(new Viewpoint(960, 540, 1));
  }

  @Test
  void theCameraFollowsAWalk() {
    Production film = load("[{camera: {follow: ada, zoom: 2}}, {who: ada, walk: 0.6}]");
    assertThat(seen(film, 2).camera().x()).isCloseTo(480 + 400, within(1e-6));
  }

  @Test
  void aFadeShowsBothShots() {
    Production film = load("[{wait: 1}, {place: park, transition: fade}, {wait: 1}]");
    Frame middle = seen(film, 1.25).frame();
    assertThat(middle.shot().only(Layer::still))
        .isEqualTo(seen(film, 2).frame().shot().only(Layer::still));
    assertThat(middle.fade().from().only(Layer::still))
        .isEqualTo(seen(film, 0).frame().shot().only(Layer::still))
        .isNotEqualTo(middle.shot().only(Layer::still));
    assertThat(middle.fade().opacity()).isCloseTo(0.5, within(1e-9));
    assertThat(seen(film, 1.5).frame().fade()).isNull();
  }

  @Test
  void aPropIsHeldDroppedHiddenAndShown() {
    Production film =
        load(
            "[{who: ada, hold: ball, at: 1}, {who: ada, drop: ball, at: 2}, {hide: ball, at: 3}, {show: ball, x: 0.1, y: 0.5, at: 4}]");
    assertThat(box(seen(film, 0).props().get(0)).getCenterX()).isCloseTo(960, within(1e-6));
    assertThat(box(seen(film, 0).props().get(0)).getHeight()).isCloseTo(100, within(1e-6));
    Seen ada = seen(film, 1);
    assertThat(seen(film, 1).props()).isEmpty();
    assertThat(
            new Point2D.Double(box(ada.held()).getCenterX(), box(ada.held()).getCenterY())
                .distance(ada.actor(0).joints().get("right hand")))
        .isLessThan(80);
    assertThat(box(seen(film, 2).props().get(0)).getCenterX()).isCloseTo(480, within(100.0));
    assertThat(box(seen(film, 2).props().get(0)).getMaxY()).isCloseTo(0.92 * 1080, within(1e-6));
    assertThat(seen(film, 3).props()).isEmpty();
    assertThat(box(seen(film, 4).props().get(0)).getMaxY()).isCloseTo(540, within(1e-6));
  }

  @Test
  void bubblesAreTheSameWhereverARenderStarts() {
    String script =
        "[{who: ada, say: 'A first line that goes on for a while'}, {who: rex, say: 'And one that cuts in on it', at: 1}, {who: ada, say: 'A third', at: 2.6}]";
    Playhead fromTheStart = load(script).performance().play();
    IntStream.range(0, 26).forEach(tenth -> fromTheStart.frame(tenth / 10.0, false));
    Function<Frame, List<Rectangle2D>> boxes =
        frame -> frame.graphics().stream().map(Graphic::box).toList();
    assertThat(boxes.apply(seen(load(script), 2.7).frame()))
        .hasSize(2)
        .isEqualTo(boxes.apply(fromTheStart.frame(2.7, false)));
  }

  @ParameterizedTest
  @CsvSource({"bubbles, 1, 0", "subtitles, 0, 1", "none, 0, 0"})
  void speechShowsAsTheSceneChooses(String style, int bubbles, int captions) {
    Seen frame =
        seen(Scenes.load("speech: " + style + "\n" + CAST + "script: [{who: ada, say: Hi}]"), 1);
    assertThat(frame.texts(Graphic.Kind.BUBBLE)).hasSize(bubbles);
    assertThat(frame.texts(Graphic.Kind.SUBTITLE)).hasSize(captions);
  }
}
