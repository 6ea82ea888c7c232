package dev.toonreel.stage.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.Toonreel;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Names;
import dev.toonreel.tools.Studio;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's rules of the camera, held on full traces. */
class CameraRulesTest {
  private static final Rectangle2D PICTURE =
      new Rectangle2D.Double(-1e-6, -1e-6, 1 + 2e-6, 1 + 2e-6);
  private static final List<String> SHAPES = List.of("640x360", "360x360", "360x640");
  private static final List<String> BODIES =
      List.of("woman", "man", "girl", "dog", "fox", "cloud", "boy", "person");
  private static final List<String> MOODS =
      List.of("neutral", "neutral", "happy", "angry", "sad", "surprised");
  private static final List<String> LINES =
      List.of(
          "No.",
          "Is that really so?",
          "I was here first, and you know it.",
          "Listen. We have been over this a dozen times, and every time we end up exactly where we began, with nothing to show for it but crumbs, which is why I say that we should stop and think it over.",
          "and then it went on and on without a pause or a comma or any sign that it would ever come to an end at all");

  static Stream<Arguments> films() {
    return IntStream.rangeClosed(1, 6)
        .boxed()
        .flatMap(
            cast ->
                IntStream.range(0, SHAPES.size())
                    .mapToObj(
                        shape ->
                            Arguments.of(
                                cast,
                                SHAPES.get(shape),
                                (cast + shape) % 2 == 0 ? "calm" : "brisk")));
  }

  /** Returns a scene of talk with a prop, an entrance, a jump, a second place and an exit. */
  static String scene(int cast, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder text =
        new StringBuilder(
            "fps: 12\nvoice: none\nplace: meadow\nprops: {ball: {image: ball, x: 0.5}}\ncast:\n");
    for (int i = 0; i < cast; i++) {
      text.append(
          "  a"
              + i
              + ": {body: "
              + BODIES.get(random.nextInt(BODIES.size()))
              + ", x: "
              + (0.12 + 0.7 * (i + 0.5) / cast)
              + "}\n");
    }
    text.append("script:\n");
    String last = "a" + (cast - 1);
    List<String> business =
        List.of(
            "who: " + last + ", enter: right",
            "who: a0, emote: idea",
            "who: " + last + ", jump: 7",
            "place: park",
            "who: a0, take: ball",
            "who: a0, exit: left");
    for (String step : business) {
      text.append("  - {" + step + "}\n");
      if (!step.contains("exit")) {
        text.append(
            "  - {who: a"
                + random.nextInt(cast)
                + ", say: '"
                + LINES.get(random.nextInt(LINES.size()))
                + "', mood: "
                + MOODS.get(random.nextInt(MOODS.size()))
                + "}\n");
      }
      if (step.contains("enter") || step.contains("place")) {
        text.append(
            "  - {who: a"
                + random.nextInt(cast)
                + ", say: '"
                + LINES.get(random.nextInt(3))
                + "'}\n");
      }
    }
    return text.toString();
  }

  @ParameterizedTest
  @MethodSource("films")
  void holdForEveryCastAndShape(int cast, String size, String director) {
    hold(
        Scenes.load(
            "style: story\nsize: "
                + size
                + "\ndirector: "
                + director
                + "\n"
                + scene(cast, 31L * cast + size.hashCode())),
        director.equals("calm") ? 12 : 6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"640x360", "360x360", "360x640"})
  void holdForTheSampleScripts(String size) throws IOException {
    Studio studio =
        new Toonreel().withStyle("story").withSize(size).withFps("6").studio().estimating();
    try (Stream<Path> files = Files.list(Path.of("../samples"))) {
      assertThat(
              files
                  .filter(file -> List.of("txt", "md", "fountain").contains(Names.ending(file)))
                  .toList())
          .isNotEmpty()
          .allSatisfy(script -> hold(studio.load(script), 12));
    }
  }

  static void hold(Production film, double longest) {
    List<Cutting> shots = Cutting.of(film);
    int spoken = 0;
    int seen = 0;
    for (int i = 0; i < shots.size(); i++) {
      Cutting shot = shots.get(i);
      String which = "the shot at " + shot.start() + " s";
      assertThat(shot.seconds()).as(which).isGreaterThanOrEqualTo(1);
      if (shot.frames().stream().flatMap(Cutting::speakers).findAny().isPresent()) {
        assertThat(shot.seconds()).as(which).isLessThanOrEqualTo(longest);
      }
      if (i == 0
          || film.performance().camera().setupAt(shot.start()).since()
              > shots.get(i - 1).start() + 1e-6) {
        assertThat(shot.first().at("/camera/zoom").asDouble())
            .as(which + " opens wide")
            .isLessThan(1.7);
        assertThat(Cutting.onStage(shot.first()).map(Cutting::face))
            .as(which + " shows everybody")
            .allMatch(PICTURE::contains);
      } else {
        Rectangle2D from = Cutting.window(shots.get(i - 1).last());
        Rectangle2D to = Cutting.window(shot.first());
        double shared =
            Boxes.overlap(from, to) / Math.pow(Math.max(from.getWidth(), to.getWidth()), 2);
        assertThat(shared).as("what " + which + " shares with the last").isLessThan(0.66);
        assertThat(shot.start() * 6)
            .as(which + " is on the grid")
            .isCloseTo(Math.rint(shot.start() * 6), within(1e-6));
      }
      for (JsonNode frame : shot.frames()) {
        assertThat(PICTURE.contains(Cutting.window(frame)))
            .as(which + " stays in the place")
            .isTrue();
        for (Rectangle2D face : Cutting.speakers(frame).map(Cutting::face).toList()) {
          assertThat(PICTURE.contains(face) || !PICTURE.intersects(face))
              .as("no edge cuts the speaker at " + frame.get("time"))
              .isTrue();
          spoken++;
          seen += PICTURE.contains(face) ? 1 : 0;
        }
      }
    }
    assertThat(seen).isPositive().isGreaterThanOrEqualTo((int) Math.ceil(0.9 * spoken));
    List<Rectangle2D> travellers =
        shots.stream()
            .flatMap(shot -> shot.frames().stream())
            .flatMap(Cutting::onStage)
            .filter(actor -> actor.get("vx").asDouble() != 0 || !actor.get("grounded").asBoolean())
            .map(Cutting::face)
            .toList();
    assertThat(travellers.stream().filter(PICTURE::intersects).count())
        .as("travel that is seen")
        .isGreaterThanOrEqualTo((long) (0.9 * travellers.size()));
  }

  /** A cloud is too wide to be both in a shot with others and off the edge. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aShortHasLargeFacesInsideTheSafeArea(int cast) {
    List<Rectangle2D> faces =
        Scenes.trace(Scenes.load("style: short\n" + scene(cast, cast).replace("cloud", "man")))
            .stream()
            .flatMap(Cutting::speakers)
            .map(Cutting::face)
            .sorted(Comparator.comparingDouble(Rectangle2D::getWidth))
            .toList();
    assertThat(faces.get(faces.size() / 4).getWidth()).isGreaterThanOrEqualTo(0.18);
    assertThat(faces.stream().filter(new Rectangle2D.Double(0, 0.14, 0.88, 0.61)::contains).count())
        .isGreaterThanOrEqualTo((long) (0.95 * faces.size()));
  }
}
