package dev.toonreel.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Pack;
import dev.toonreel.library.place.Boards;
import dev.toonreel.library.place.Conditions;
import dev.toonreel.library.place.Spot;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.move.Footing;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.acting.Posture;
import dev.toonreel.stage.acting.Undertone;
import dev.toonreel.stage.graphics.Line;
import dev.toonreel.story.world.Perspective;
import dev.toonreel.story.world.Repertoire;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of the manual's page on acting, read from full traces. Lengths are stage pixels. */
class ActingTest {
  private static final double GROUND = 0.92 * 1080;

  static Stream<String> bodies() {
    return Stream.concat(
        Scenes.STUDIO.library().packs(Kind.BODY).stream().map(Pack::id),
        Stream.of("cloud", "pencil"));
  }

  /** Returns one body for each skeleton, as many animals differ only in their heads and tails. */
  static Stream<String> skeletons() {
    Set<List<Long>> seen = new HashSet<>();
    return bodies()
        .filter(
            id -> {
              Body body = Scenes.STUDIO.library().figure(id, Location.CALL);
              Map<String, Point2D> joints =
                  Pose.atRest(body, View.FRONT, new Placement(0, 0, body.height(), false))
                      .posed()
                      .joints();
              return !body.dresses()
                  || seen.add(
                      Stream.of("right leg", "right hand")
                          .map(joint -> Math.round(joints.get(joint).getY() / 10))
                          .toList());
            });
  }

  static Stream<Arguments> bodiesInStyles() {
    return Stream.concat(
        skeletons().map(body -> Arguments.of(body, "full")),
        Stream.of("person", "kid", "dog", "cat", "bird", "monster", "man", "mouse")
            .map(body -> Arguments.of(body, "plain")));
  }

  private static Production load(String acting, String rest) {
    Production film = Scenes.load("acting: " + acting + "\nspeech: none\n" + rest);
    assertThat(film.warnings()).isEmpty();
    return film;
  }

  private static Point2D point(JsonNode shares) {
    return new Point2D.Double(1920 * shares.get(0).asDouble(), 1080 * shares.get(1).asDouble());
  }

  private static double fromHands(JsonNode frame, String who, String prop) {
    Point2D grip = point(frame.at("/props/" + prop + "/grip"));
    return frame
        .at("/actors/" + who + "/hands")
        .valueStream()
        .mapToDouble(hand -> point(hand).distance(grip))
        .min()
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("bodiesInStyles")
  void aHandMeetsAPropWhichNeverJumps(String body, String acting) {
    List<JsonNode> trace =
        Scenes.trace(
            load(
                acting,
"""
place: white
cast: {a: {body: %s, x: 0.3}, b: {body: woman, x: 0.15}}
props: {apple: {x: 0.45}, crate: {x: 0.6, height: 130}}
script:
  - {who: a, take: apple}
  - {who: a, give: apple, to: b}
  - {who: b, give: apple, to: a}
  - {who: a, put: apple, onto: crate}
"""
                    .formatted(body)));
    List<String> holders = new ArrayList<>();
    for (int i = 1; i < trace.size(); i++) {
      JsonNode before = trace.get(i - 1).at("/props/apple");
      JsonNode now = trace.get(i).at("/props/apple");
      assertThat(now.get("visible").asBoolean()).isTrue();
      assertThat(point(now.get("grip")).distance(point(before.get("grip"))))
          .as("frame " + i)
          .isLessThan(60);
      if (!now.get("held_by").equals(before.get("held_by"))) {
        holders.add(now.get("held_by").asText());
        for (JsonNode holder : List.of(before.get("held_by"), now.get("held_by"))) {
          for (int frame = i - 1; frame <= i && !holder.isNull(); frame++) {
            assertThat(fromHands(trace.get(frame), holder.asText(), "apple"))
                .as(holder + " in frame " + frame)
                .isLessThan(15);
          }
        }
      }
    }
    assertThat(holders).containsExactly("a", "b", "a", "null");
    assertThat(trace.get(trace.size() - 1).at("/props/apple/on").asText()).isEqualTo("crate");
  }

  @ParameterizedTest
  @MethodSource("bodiesInStyles")
  void aSeatedActorKeepsItsSeatThroughMovesAndLines(String body, String acting) {
    Performance play =
        load(
                acting,
"""
place: white
cast: {a: {body: %s, spot: chair}}
props: {chair: }
script: [{wait: 0.2}, {who: a, steps: [{does: nod}, {does: wave}, {say: "No, I never said so!", mood: angry}]}]
"""
                    .formatted(body))
            .performance();
    Playhead playhead = play.play();
    Point2D first = playhead.at(0).actors().get(0).pose().posed().anchor(Anchor.SEAT);
    for (double time = 0; time < play.duration(); time += 0.1) {
      ActorState now = playhead.at(time).actors().get(0);
      assertThat(now.posture().orElseThrow().on()).isEqualTo("chair");
      assertThat(now.pose().posed().anchor(Anchor.SEAT).distance(first))
          .as("at " + time)
          .isLessThan(10);
    }
  }

  @ParameterizedTest
  @MethodSource("bodies")
  void everyBodyFitsEverySeat(String body) {
    Body drawn = Scenes.STUDIO.library().body(body, Location.CALL);
    Take sit = new Repertoire(drawn, Scenes.STUDIO.library()).take("sit", Map.of());
    for (Spot seat : Seats.ALL) {
      double floor = GROUND - seat.depth();
      Point2D top = new Point2D.Double(seat.x(), floor - seat.height());
      Pose standing =
          Pose.atRest(
              drawn,
              ActorTracks.aside(drawn, true),
              new Placement(
                  seat.x() + 90, floor, drawn.height() * Perspective.scale(seat.depth()), false));
      Pose seated =
          new Posture(Footing.SITTING, seat.name(), top, null, sit, Posture.Cause.STEP)
              .on(standing);
      for (Extremity leg : Extremity.legs(seated)) {
        assertThat(leg.tip(seated).getY())
            .as(seat.name())
            .isLessThan(leg.tip(standing).getY() + 0.5);
      }
      boolean folds =
          drawn.set() == JointSet.TWOS
              && Extremity.legs(seated).stream().anyMatch(leg -> leg.lower() != null);
      if (folds) {
        assertThat(seated.posed().anchor(Anchor.SEAT).distance(top)).isLessThan(1);
      } else {
        assertThat(seated.posed().bounds().getMaxY())
            .isCloseTo(top.getY(), within(0.14 * drawn.height()));
      }
    }
  }

  /** Every seat of every built-in place. */
  private static final class Seats {
    static final List<Spot> ALL =
        Scenes.STUDIO.library().packs(Kind.PLACE).stream()
            .flatMap(
                place ->
                    Scenes.STUDIO
                        .library()
                        .place(place.id(), Location.CALL, Boards.of(Size.DEFAULT), Conditions.USUAL)
                        .spots()
                        .stream())
            .filter(spot -> spot.kind() == Spot.Kind.SEAT)
            .toList();
  }

  @ParameterizedTest
  @MethodSource("skeletons")
  void listenersTurnSmoothlyLookAndKeepTheirFeetDown(String body) {
    Production film =
        load(
            "full",
"""
place: white
cast: {a: {body: %s, x: 0.5, facing: right}, b: {body: woman, x: 0.2}}
script: [{wait: 0.5}, {who: b, say: "I am afraid that the shop has closed for good."}, {who: a, say: "Why would they do that?", mood: angry}]
"""
                .formatted(body));
    List<JsonNode> frames = Scenes.trace(film).stream().map(line -> line.at("/actors/a")).toList();
    List<Double> turns =
        frames.stream().map(frame -> frame.get("turn").asDouble()).distinct().toList();
    assertThat(turns).isSortedAccordingTo(Comparator.reverseOrder()).hasSizeGreaterThan(5);
    List<JsonNode> hearing =
        frames.subList(15, film.rate().frameAt(film.performance().lines().get(0).end()));
    assertThat(hearing.stream().filter(frame -> frame.get("looking").asText().equals("b")).count())
        .isGreaterThan(hearing.size() * 8L / 10);
    assertThat(hearing.get(hearing.size() - 1).get("mood").asText()).isEqualTo("concerned");
    Playhead playhead = film.performance().play();
    for (double time = 0; time < film.performance().duration(); time += 0.1) {
      Pose pose = playhead.at(time).actors().get(0).pose();
      Pose rest = Pose.atRest(pose.body(), pose.view(), pose.placement());
      for (Extremity leg : Extremity.legs(pose)) {
        assertThat(leg.tip(pose).getY())
            .as(leg.end() + " at " + time)
            .isCloseTo(leg.tip(rest).getY(), within(2.0));
      }
    }
  }

  private static final String BUSY =
"""
place: office
cast: {a: {body: fox, x: 0.3}, b: {body: girl, spot: desk}}
props: {ball: {x: 0.5}}
script:
  - {who: a, steps: [{take: ball}, {jump: 4}, {say: "Catch, if you can!"}, {throw: ball, to: b}, {walk: 0.7, gait: sneak}, {lie: ground}]}
  - {who: b, steps: [{emote: idea}, {exit: door}]}
""";

  @Test
  void anyFrameAloneIsThatFrameOfTheFilmAtAnyRate() {
    Production film = load("full", "fps: 60\n" + BUSY);
    List<JsonNode> fast = Scenes.trace(film);
    List<JsonNode> slow = Scenes.trace(load("full", "fps: 24\n" + BUSY));
    for (int i = 0; 2 * i < slow.size() && 5 * i < fast.size(); i++) {
      assertThat(slow.get(2 * i).get("actors")).isEqualTo(fast.get(5 * i).get("actors"));
      assertThat(slow.get(2 * i).get("props")).isEqualTo(fast.get(5 * i).get("props"));
    }
    Playhead whole = film.performance().play();
    for (int frame = 0; frame < fast.size(); frame++) {
      Pose inFilm = whole.at(frame / 60.0).actors().get(0).pose();
      if (frame % 37 == 0) {
        assertThat(film.performance().play().at(frame / 60.0).actors().get(0).pose().channels())
            .containsExactly(inFilm.channels(), within(1e-9));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"person", "kid", "bird", "dog", "cat", "woman", "fox"})
  void standingUpKeepsAFootDown(String body) {
    Performance play =
        load(
                "plain",
                "cast: {a: "
                    + body
                    + "}\nscript: [{who: a, does: sit, for: 1.5}, {who: a, does: stand_up}]")
            .performance();
    Playhead playhead = play.play();
    for (double time = 1.5; time < play.duration(); time += 1 / 60.0) {
      Pose pose = playhead.at(time).actors().get(0).pose();
      Pose rest = Pose.atRest(pose.body(), pose.view(), pose.placement());
      assertThat(
              Extremity.legs(pose).stream()
                  .mapToDouble(leg -> leg.tip(rest).getY() - leg.tip(pose).getY())
                  .min()
                  .orElseThrow())
          .as("at " + time)
          .isBetween(-14.0, 25.0);
    }
  }

  @Test
  void oneWhoSatDownByAMoveStaysSeatedToNod() {
    List<JsonNode> trace =
        Scenes.trace(
            load(
                "plain",
                "cast: {a: person}\nscript: [{who: a, does: sit, for: 1.5}, {who: a, does: nod}, {wait: 0.5}]"));
    Point2D hip = point(trace.get(44).at("/actors/a/joints/right leg"));
    assertThat(trace.subList(44, trace.size()))
        .allSatisfy(
            frame -> {
              assertThat(point(frame.at("/actors/a/joints/right leg")).distance(hip))
                  .isLessThan(10);
              assertThat(frame.at("/actors/a/posture").asText()).isEqualTo("sitting");
            });
  }

  @Test
  void whatIsOutOfReachGetsAWarning() {
    assertThat(
            Scenes.load("cast: {a: bird}\nprops: {star: {y: 0.1}}\nscript: [{who: a, take: star}]")
                .warnings())
        .extracting(Diagnostic::code)
        .containsExactly("out-of-reach");
  }

  @Test
  void twoWhoAskForAChairGetOneEachAndTravelStandsUpFirst() {
    Production film =
        load(
            "plain",
            "place: office\ncast: {a: woman, b: man}\nscript: [{together: [{who: a, sit: chair}, {who: b, sit: chair}]}, {who: a, walk: 0.9, at: 12}]");
    JsonNode seated = Scenes.trace(film).get(359).get("actors");
    assertThat(seated.at("/a/on").asText())
        .startsWith("chair")
        .isNotEqualTo(seated.at("/b/on").asText());
    assertThat(Scenes.actor(film, "a", 12.5).get("x")).isEqualTo(seated.at("/a/x"));
    assertThat(Scenes.actor(film, "a", 13).get("posture").asText()).isEqualTo("standing");
  }

  @ParameterizedTest
  @CsvSource({
    "'Thanks, that is lovely.', pleased",
    "Sorry - it is broken., concerned",
    "That is not good., concerned",
    "No problem., pleased",
    "You did what?!, surprised",
    "The bus leaves at six.,"
  })
  void aLineTakesAMildMoodFromItsWords(String text, String mood) {
    assertThat(Undertone.of(text)).isEqualTo(Optional.ofNullable(mood));
  }

  @Test
  void pacedLinesStartOnTheGrid() {
    List<Line> lines =
        Scenes.load(
                "pacing: calm\ncast: {a: person}\nscript: [{wait: 0.21}, {who: a, say: One thing that I meant to say}, {who: a, does: nod}, {who: a, say: Two}]")
            .performance()
            .lines();
    assertThat(lines)
        .hasSize(2)
        .allSatisfy(
            line ->
                assertThat(6 * line.start()).isCloseTo(Math.rint(6 * line.start()), within(1e-6)));
  }

  @Property(seed = "18", tries = 60)
  void anyStepsSideBySideEndAndGiveFinitePoses(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> steps =
        List.of(
            "take: mug",
            "take: ball",
            "put: mug",
            "put: ball, onto: desk",
            "give: mug, to: c",
            "throw: ball, to: c",
            "throw: mug",
            "use: mug",
            "use: laptop",
            "sit: desk",
            "sit: c",
            "lie: ground",
            "stand: up",
            "touch: c",
            "point: door",
            "look: ball",
            "greet: c, how: hug",
            "greet: c",
            "enter: door",
            "exit: door",
            "walk: window, gait: backwards",
            "jump: 4",
            "does: sit",
            "does: wave",
            "say: Hi",
            "hold: ball",
            "drop: ball",
            "leap: mug",
            "hide: mug",
            "show: c, spot: chair",
            "place: kitchen");
    String script =
        IntStream.range(0, 12)
            .mapToObj(
                i ->
                    "{who: "
                        + (random.nextBoolean() ? "a" : "b")
                        + ", "
                        + steps.get(random.nextInt(steps.size()))
                        + (random.nextBoolean() ? ", at: " + random.nextInt(30) / 10.0 : "")
                        + "}")
            .collect(Collectors.joining(", "));
    Performance play =
        Scenes.load(
                "acting: "
                    + (random.nextBoolean() ? "full" : "plain")
                    + "\nplace: office\ncast: {a: woman, b: dog, c: monster}\nprops: {mug: , ball: {x: 0.2}, laptop: {spot: desk}}\nscript: ["
                    + script
                    + "]")
            .performance();
    Playhead playhead = play.play();
    for (double time = 0; time < play.duration(); time += 0.4) {
      assertThat(playhead.frame(time, false).shot().layers())
          .as(script)
          .allMatch(layer -> Double.isFinite(layer.bounds().getMaxX() + layer.bounds().getMaxY()));
    }
  }

  @Test
  void aPropCalledGroundIsWhatSitMeans() throws IOException {
    String scene =
        "cast: {a: {x: 0.3}}\nprops: {%s: {image: crate, x: 0.7}}\nscript: [{who: a, sit: %1$s}]";
    assertThat(Scenes.trace(load("plain", scene.formatted("ground"))).toString())
        .isEqualTo(
            Scenes.trace(load("plain", scene.formatted("box")))
                .toString()
                .replace("\"box\"", "\"ground\""));
  }

  @Test
  void aWalkerPassesBehindOneInItsWay() {
    Performance play =
        load(
                "full",
                "place: white\ncast: {a: {body: woman, x: 0.2}, b: {body: man, x: 0.5}}\nscript: [{who: a, walk: 0.8}]")
            .performance();
    Playhead playhead = play.play();
    List<Double> gaps = new ArrayList<>();
    for (double time = 0; time < play.duration(); time += 0.05) {
      List<ActorState> now = playhead.at(time).actors();
      if (Math.abs(now.get(0).position().x() - now.get(1).position().x()) < 60) {
        gaps.add(now.get(0).depth() - now.get(1).depth());
      }
    }
    assertThat(gaps).isNotEmpty().allMatch(gap -> gap > 30);
    assertThat(playhead.at(play.duration()).actors().get(0).depth()).isCloseTo(0, within(1.0));
  }

  @Test
  void aHatAppearsUnderAHand() {
    JsonNode frame =
        Scenes.trace(
                load(
                    "full",
                    "place: white\ncast: {a: woman}\nscript: [{wait: 0.5}, {who: a, wear: cap}]"))
            .stream()
            .map(line -> line.at("/actors/a"))
            .filter(each -> each.get("wears").toString().contains("cap"))
            .findFirst()
            .orElseThrow();
    assertThat(
            frame
                .at("/hands")
                .valueStream()
                .mapToDouble(hand -> hand.get(1).asDouble())
                .min()
                .orElseThrow())
        .isLessThan(frame.at("/face/3").asDouble());
  }

  /**
   * Over one line, the means of the chest's lean in degrees and of the distance between the hands.
   */
  private static double[] bearing(String body, String mood, String line) {
    Performance play =
        load(
                "full",
                "place: white\ncast: {a: {body: %s, x: 0.3}, b: {body: man, x: 0.7}}\nscript: [{who: a, say: \"%s\", mood: %s}]"
                    .formatted(body, line, mood))
            .performance();
    Playhead playhead = play.play();
    List<Pose> poses =
        DoubleStream.iterate(0.6, time -> time < play.lines().get(0).end(), time -> time + 0.2)
            .mapToObj(time -> playhead.at(time).actors().get(0).pose())
            .toList();
    return new double[] {
      poses.stream()
          .mapToDouble(pose -> pose.channel(pose.body().channels().indexOf("torso")))
          .average()
          .orElseThrow(),
      poses.stream()
          .mapToDouble(
              pose ->
                  pose.posed().anchor(Anchor.GRIP).distance(pose.posed().anchor(Anchor.OTHER_GRIP))
                      / Arms.length(pose))
          .average()
          .orElseThrow()
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "woman | The train leaves at ten, and we have no tickets.",
        "boy | Did you see what came in the post today?",
        "fox | I found it under the old bridge."
      })
  void angerLeansInWorryClosesUpAndJoyOpensOut(String body, String line) {
    double[] angry = bearing(body, "angry", line);
    double[] worried = bearing(body, "worried", line);
    double[] happy = bearing(body, "happy", line);
    assertThat(angry[0]).isLessThan(Math.min(worried[0], happy[0]) - 3);
    assertThat(happy[0]).isPositive();
    assertThat(worried[1]).isLessThan(0.7 * Math.min(angry[1], happy[1]));
  }

  @ParameterizedTest
  @ValueSource(strings = {"handshake", "high_five"})
  void twoWhoGreetKeepTheirHeadsApart(String how) {
    Performance play =
        load(
                "full",
                "place: white\ncast: {a: {body: woman, x: 0.2}, b: {body: man, x: 0.6}}\nscript: [{who: a, greet: b, how: %s}]"
                    .formatted(how))
            .performance();
    Playhead playhead = play.play();
    for (double time = 0; time < play.duration(); time += 0.1) {
      List<ActorState> now = playhead.at(time).actors();
      assertThat(now.get(0).pose().posed().face().getMaxX())
          .isLessThan(now.get(1).pose().posed().face().getMinX());
    }
  }

  @Test
  void oneReachesFromTheSideThatIsClear() {
    List<JsonNode> trace =
        Scenes.trace(
            load(
                "full",
                "place: white\ncast: {a: {body: woman, x: 0.2}, b: {body: man, x: 0.55}}\nprops: {apple: {x: 0.6, y: 0.6}}\nscript: [{who: a, take: apple}]"));
    JsonNode last = trace.get(trace.size() - 1);
    assertThat(last.at("/props/apple/held_by").asText()).isEqualTo("a");
    assertThat(last.at("/actors/a/face/0").asDouble())
        .isGreaterThan(last.at("/actors/b/face/2").asDouble());
  }

  @Test
  void anElbowDoesNotFlipWhileOneWhoCarriesTurns() {
    Performance play =
        load(
                "full",
                "place: white\ncast: {a: {body: man, x: 0.5, facing: left}}\nprops: {mug: {hidden: true}}\nscript: [{who: a, hold: mug}, {wait: 1}, {who: a, face: right}, {wait: 1}, {who: a, face: front}, {wait: 1.5}]")
            .performance();
    Playhead playhead = play.play();
    Pose before = playhead.at(0.5).actors().get(0).pose();
    int elbow = before.body().channels().indexOf("right forearm");
    for (double time = 0.5; time < play.duration(); time += 1 / 30.0) {
      Pose now = playhead.at(time).actors().get(0).pose();
      if (now.view() == before.view()) {
        assertThat(now.channel(elbow))
            .as("at " + time)
            .isCloseTo(before.channel(elbow), within(30.0));
      }
      before = now;
    }
  }

  @Test
  void aTallPropIsCarriedClearOfTheEyes() {
    Tableau now =
        load(
                "full",
                "place: white\ncast: {a: {body: woman, x: 0.4, facing: right}}\nprops: {ladder: {hidden: true}}\nscript: [{who: a, hold: ladder}, {wait: 1}]")
            .performance()
            .play()
            .at(0.9);
    Placed ladder = now.props().get(0).picture();
    Point2D eyes = now.actors().get(0).pose().posed().anchor(Anchor.EYES);
    assertThat(
            ladder
                .transform()
                .createTransformedShape(ladder.drawing().solidBounds())
                .intersects(eyes.getX() - 50, eyes.getY() - 10, 100, 20))
        .isFalse();
  }
}
