package dev.toonreel.stage.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.Toonreel;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.render.paint.ContactSheet;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.render.studio.Storyboard;
import dev.toonreel.stage.frame.Viewpoint;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.convert.Converter;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectorTest {
  private static final Rectangle2D PICTURE = new Rectangle2D.Double(0, 0, 1, 1);
  private static final String PAIR =
      """
      fps: 12
      voice: none
      cast: {ada: {body: woman, x: 0.3}, bo: {body: man, x: 0.7}}
      props: {mug: {image: mug, x: 0.5}}
      script:
      """;
  private static final String TALK =
      "- {who: ada, say: 'We should be going soon, I think.', for: 3}\n- {who: bo, say: 'There is no hurry at all today.', for: 3}\n";

  private static Production story(String script) {
    return Scenes.load("style: story\n" + PAIR + script);
  }

  private static JsonNode frame(Production film, double time) {
    return Scenes.trace(film).get(film.rate().frameAt(time));
  }

  private static Rectangle2D face(Production film, String id, double time) {
    return Cutting.face(Scenes.actor(film, id, time));
  }

  @Test
  void strongFeelingGetsACloserShot() {
    String line = "- {who: ada, say: 'You have eaten the whole of it.', for: 3, mood: %s}\n";
    assertThat(face(story(TALK + line.formatted("angry") + TALK), "ada", 7.5).getHeight())
        .isGreaterThan(0.35)
        .isGreaterThan(
            1.2 * face(story(TALK + line.formatted("neutral") + TALK), "ada", 7.5).getHeight());
  }

  @Test
  void aPunchLineGetsItsReaction() {
    Production film = story(TALK + "- {who: ada, mood: sceptical}\n- {wait: 1.3}\n" + TALK);
    assertThat(PICTURE.contains(face(film, "ada", 6.6))).isTrue();
    assertThat(face(film, "ada", 6.6).getHeight()).isGreaterThan(0.2);
    assertThat(PICTURE.intersects(face(film, "bo", 6.6))).isFalse();
  }

  @Test
  void aHandedPropIsSeen() {
    List<JsonNode> frames = Scenes.trace(story(TALK + "- {who: ada, give: mug, to: bo}\n" + TALK));
    List<JsonNode> changes =
        IntStream.range(1, frames.size())
            .filter(
                i ->
                    !frames
                        .get(i)
                        .at("/props/mug/held_by")
                        .equals(frames.get(i - 1).at("/props/mug/held_by")))
            .mapToObj(frames::get)
            .toList();
    assertThat(changes)
        .hasSize(2)
        .allMatch(
            frame ->
                Cutting.window(frame)
                    .contains(
                        frame.at("/props/mug/grip/0").asDouble(),
                        frame.at("/props/mug/grip/1").asDouble()));
  }

  @ParameterizedTest
  @CsvSource({"woman, story", "girl, classic", "dog, story", "snail, classic", "bear, story"})
  void anOrderedShotHasItsSizeEvenOnTheMove(String body, String style) {
    Production film =
        Scenes.load(
            "style: "
                + style
                + "\n"
                + PAIR.replace("woman", body)
                + """
        - {shot: medium, of: ada}
        - {wait: 2}
        - {shot: close, of: ada}
        - {who: ada, walk: 0.55, for: 2}
        - {who: ada, jump: 4, for: 1}
        """);
    List<Cutting> shots = Cutting.of(film);
    assertThat(shots).extracting(Cutting::seconds).containsExactly(2.0, 3.0);
    for (int i = 0; i < 2; i++) {
      double least = i == 0 ? 0.2 : 0.35;
      assertThat(shots.get(i).frames())
          .extracting(frame -> Cutting.face(frame.at("/actors/ada")))
          .allMatch(face -> PICTURE.contains(face) && face.getHeight() >= least);
    }
  }

  @Test
  void aShotWithoutASubjectIsOfWhoeverSpeaks() {
    Production film = story("- {shot: close}\n" + TALK);
    assertThat(film.performance().camera().cuts()).containsExactly(3.0);
    assertThat(List.of(face(film, "ada", 1), face(film, "bo", 4)))
        .allMatch(face -> PICTURE.contains(face) && face.getHeight() >= 0.35);
  }

  @Test
  void aShotLastsUntilItsEndAutoOrTheNextPlace() {
    CameraTrack camera =
        Scenes.load(
                PAIR
                    + """
        - {shot: close, of: mug, for: 1}
        - {wait: 1}
        - {shot: two}
        - {wait: 1}
        - {shot: auto}
        - {wait: 1}
        - {shot: close, of: bo}
        - {wait: 1}
        - {place: park}
        - {wait: 1}
        """)
            .performance()
            .camera();
    assertThat(camera.cuts()).containsExactly(1.0, 2.0, 3.0, 4.0, 5.0);
    assertThat(
            DoubleStream.of(0.5, 1.5, 2.5, 3.5, 4.5, 5.5)
                .mapToObj(time -> camera.viewAt(time).zoom() > 1))
        .containsExactly(true, false, true, false, true, false);
    assertThat(camera.viewAt(0.5).x()).isCloseTo(960, within(2.0));
  }

  @Test
  void theCameraStepTakesOverFromTheShotThatIsShowing() {
    CameraTrack camera =
        story(TALK + "- {camera: {zoom: 5}, for: 2}\n" + TALK + "- {shot: auto}\n" + TALK)
            .performance()
            .camera();
    assertThat(camera.cutsDuring(5.5, 14.5)).containsExactly(14.0);
    assertThat(camera.viewAt(12))
        .isEqualTo(new Viewpoint(camera.viewAt(5.99).x(), camera.viewAt(5.99).y(), 5));
    assertThat(camera.viewAt(15).zoom()).isLessThan(4);
  }

  @Test
  void aWrongShotIsALocatedError() {
    assertThatThrownBy(
            () -> story("- {shot: close, of: adda}\n- {shot: auto, of: bo}\n- {shot: near}"))
        .hasMessageContainingAll(
            "scene.yaml:7:21", "\"ada\"", "scene.yaml:8:16", "scene.yaml:9:10");
  }

  private static String talk(int lines, IntFunction<String> extra) {
    return IntStream.range(0, lines)
        .mapToObj(
            i ->
                "- {who: "
                    + (i % 2 == 0 ? "ada" : "bo")
                    + ", say: 'Point "
                    + i
                    + " is plain"
                    + ", is it not".repeat(i * i % 5)
                    + extra.apply(i)
                    + ".'}\n")
        .collect(Collectors.joining());
  }

  /** Returns each shot that starts between two times, by the sixths of a second from some time. */
  private static Map<Long, Viewpoint> shots(
      Production film, double from, double to, double origin) {
    CameraTrack camera = film.performance().camera();
    return camera.cutsDuring(from, to).stream()
        .collect(Collectors.toMap(time -> Math.round(6 * (time - origin)), camera::viewAt));
  }

  @Test
  void rewordingALineChangesOnlyTheShotsNearIt() {
    Production one = story(talk(56, i -> ""));
    Production other = story(talk(56, i -> i == 20 ? ", or so they have always told me" : ""));
    double edit = one.performance().lines().get(20).start();
    double shift = other.performance().duration() - one.performance().duration();
    assertThat(shift).isPositive();
    assertThat(shots(other, 0, edit - 20, 0))
        .hasSizeGreaterThan(5)
        .isEqualTo(shots(one, 0, edit - 20, 0));
    assertThat(shots(other, edit + 20 + shift, 1e6, shift))
        .hasSizeGreaterThan(15)
        .isEqualTo(shots(one, edit + 20, 1e6, 0));
    CameraRulesTest.hold(one, 12);
  }

  @Test
  void aConvertedScriptIsCutTheSameAndOneShotOfItCanBeChanged(@TempDir Path folder)
      throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("talk.txt"),
            IntStream.range(0, 20)
                .mapToObj(
                    i ->
                        (i % 2 == 0 ? "Ada" : "Tom")
                            + ": Here is thing number "
                            + i
                            + " of the day.\n")
                .collect(Collectors.joining()));
    Studio studio = new Toonreel().withFps("6").withStyle("story").studio().estimating();
    Path scene = folder.resolve("talk.yaml");
    Converter.convert(studio, script, scene);
    Studio plain = new Studio().estimating();
    Production before = plain.load(scene);
    assertThat(Scenes.trace(before)).isEqualTo(Scenes.trace(studio.load(script)));

    Files.writeString(
        scene,
        Files.readString(scene)
            .replaceAll(
                "(?m)^( *- ).*number 10 .*$", "$1{shot: close, of: Tom}\n$0\n$1{shot: auto}"));
    Production after = plain.load(scene);
    double line = after.performance().lines().get(10).start();
    assertThat(face(after, "Tom", line + 1).getHeight()).isGreaterThan(0.35);
    assertThat(shots(after, 0, line - 12, 0))
        .isNotEmpty()
        .isEqualTo(shots(before, 0, line - 12, 0));
    assertThat(shots(after, line + 14, 1e6, 0))
        .isNotEmpty()
        .isEqualTo(shots(before, line + 14, 1e6, 0));
  }

  @Test
  void aStoryboardHasAPictureForEachShot() {
    Production film = story(TALK + TALK + TALK);
    Storyboard board = new Storyboard(film, film.stretch(0, 1e6));
    assertThat(board.shots())
        .isGreaterThan(2)
        .isEqualTo(frame(film, 17.9).at("/camera/shot").asInt() + 1);
    assertThat(board.sheet(false).getHeight())
        .isEqualTo(new ContactSheet(board.shots(), film.size(), 4).image().getHeight());
  }

  @Test
  void anyJumbleOfStepsKeepsTheViewInThePlace() {
    List<String> steps =
        List.of(
            "shot: close",
            "shot: two",
            "shot: wide",
            "shot: auto",
            "shot: medium, of: [ada, mug]",
            "shot: close, of: mug",
            "shot: two, of: bo",
            "shot: close, of: ada",
            "camera: {zoom: 2}",
            "camera: {follow: bo}",
            "fade: out",
            "fade: in",
            "place: red",
            "place: park, transition: iris",
            "place: red, transition: wipe",
            "hide: ada",
            "hide: bo",
            "hide: mug",
            "show: ada, x: 0.9",
            "who: bo, exit: left",
            "who: bo, enter: left",
            "who: ada, say: Well",
            "who: bo, say: Now then",
            "who: ada, jump: 14",
            "who: ada, throw: mug, to: bo",
            "who: bo, lie: ground",
            "title: Act two",
            "wait: 1.5");
    List<String> timings =
        List.of("", "", "", "", ", for: 0", ", for: 0.3", ", for: 2", ", at: 1.01");
    List<String> tops =
        List.of(
            "style: story",
            "style: short",
            "style: classic",
            "style: story\nduration: 2.05",
            "director: brisk\nsize: 900x100");
    SplittableRandom random = new SplittableRandom(19);
    for (int round = 0; round < 40; round++) {
      String scene =
          tops.get(round % tops.size())
              + "\n"
              + PAIR
              + Stream.generate(
                      () ->
                          "- {"
                              + steps.get(random.nextInt(steps.size()))
                              + timings.get(random.nextInt(timings.size()))
                              + "}\n")
                  .limit(1 + random.nextInt(9))
                  .collect(Collectors.joining());
      Production film = Scenes.load(scene);
      CameraTrack camera = film.performance().camera();
      assertThat(camera.cuts()).as(scene).isSorted().doesNotHaveDuplicates();
      Rectangle2D stage =
          Boxes.grown(
              new Rectangle2D.Double(0, 0, film.size().stageWidth(), film.size().stageHeight()),
              -1e-3);
      for (double time = 0; time <= film.performance().duration(); time += 0.1) {
        assertThat(
                Boxes.grown(
                        Boxes.around(
                            stage,
                            camera
                                .viewAt(time)
                                .transform(film.size().stageWidth(), film.size().stageHeight())),
                        0.1)
                    .contains(stage))
            .as(scene)
            .isTrue();
        assertThat(camera.veilAt(time).map(CameraTrack.Veil::share).orElse(0.0))
            .as(scene)
            .isBetween(0.0, 1.0);
      }
    }
  }

  @Test
  void anOrderedWideShotRunsOnFromTheOpeningOne() {
    assertThat(story("- {wait: 1.5}\n- {shot: wide}\n" + TALK).performance().camera().cuts())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"studio, 1080p", "park, 1080p", "park, square", "park, vertical"})
  void aSlideIsLargeAndBesideThePresenter(String place, String size) {
    Production film =
        Scenes.load(
            "style: explainer\nfps: 6\nvoice: none\nsize: "
                + size
                + "\nplace: "
                + place
                + """

      cast: {ada: woman}
      script:
      - {who: ada, say: Hello there., for: 3}
      - {slide: {title: Plans, bullets: [Grow, Rest]}}
      - {who: ada, say: 'First we grow, and after that we will all have a good rest.', for: 5}
      """);
    for (JsonNode frame : Scenes.trace(film).subList(24, 42)) {
      Rectangle2D slide =
          StreamSupport.stream(frame.get("texts").spliterator(), false)
              .filter(text -> text.get("kind").asText().equals("slide"))
              .map(text -> Cutting.box(text.get("box")))
              .findFirst()
              .orElseThrow();
      Rectangle2D face = Cutting.face(frame.at("/actors/ada"));
      assertThat(slide.getWidth()).isGreaterThan(0.45);
      assertThat(List.of(slide, face)).allMatch(PICTURE::contains);
      assertThat(slide.intersects(face)).isFalse();
    }
  }

  @Test
  void aFilmDoesNotEndOnACutToNothing() {
    Production film = story(TALK + "- {banner: Bye now}\n- {wait: 3.8}\n");
    assertThat(film.performance().camera().cutsDuring(6.5, 10)).isEmpty();
  }

  @Test
  void twoWhoTalkGetShotsOfTheirOwn() {
    Production film =
        Scenes.load(
            "style: story\n" + PAIR.replace("0.3", "0.37").replace("0.7", "0.63") + TALK.repeat(3));
    assertThat(
            Cutting.of(film).stream()
                .filter(
                    shot ->
                        Cutting.onStage(shot.first())
                                .map(Cutting::face)
                                .filter(PICTURE::intersects)
                                .count()
                            == 1))
        .hasSizeGreaterThan(1);
  }

  @Test
  void aCutToTheSamePlaceIsAClearOne() {
    CameraTrack camera =
        story("- {place: park}\n- {wait: 4}\n- {place: park, time: night}\n" + TALK)
            .performance()
            .camera();
    assertThat(camera.viewAt(3.9).zoom()).isGreaterThan(1.29 * camera.viewAt(4.1).zoom());
  }
}
