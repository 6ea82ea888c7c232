package dev.toonreel.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.puppet.move.Footing;
import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Posing;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import dev.toonreel.stage.acting.ActorTracks;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the moves that are made of named poses to what they promise on bodies of every shape. */
class PosedMovesTest {
  private static final Library LIBRARY = new Library(new Inputs(), new Shelf());
  private static final List<Body> BODIES =
      Stream.of("woman", "boy", "fox", "person", "dog", "monster", "mug")
          .map(id -> LIBRARY.body(id, Location.CALL))
          .toList();
  private static final Placement ORIGIN = new Placement(0, 0, Body.STANDARD_HEIGHT, false);
  private static final double FRAME = 1.0 / 30;

  static Stream<String> moves() {
    return BuiltInMovesTest.moves()
        .filter(move -> move.info().poses().glided() && move.info().set().equals("any"))
        .map(Move::id);
  }

  private static Take take(Move move, Body body) {
    return Take.of(move, body.channels(), body.settings(), Map.of(), 1, new Diagnostics());
  }

  private static Take take(String name, Body body) {
    return take(LIBRARY.move(name, body.set(), Location.CALL), body);
  }

  private static Pose pose(Take take, Body body, View view, double time) {
    return take.posingAt(time)
        .on(new Pose(body, view, ORIGIN, take.poseAt(time), Expression.NEUTRAL));
  }

  private static View aside(Body body) {
    return ActorTracks.aside(body, true);
  }

  private static double end(Take take) {
    return take.endless() ? take.leadIn() : take.duration();
  }

  @ParameterizedTest
  @MethodSource("moves")
  void showsOnEveryBodyStaysOnTheFloorAndEndsAtRest(String name) {
    for (Body body : BODIES) {
      Take take = take(name, body);

      boolean moved = false;
      for (double t = 0; t < end(take); t += 3 * FRAME) {
        Pose pose = pose(take, body, aside(body), t);
        assertThat(jumps(take, body, t, t + 3 * FRAME))
            .as("%s jumps at %.2f s", body.id(), t)
            .isFalse();
        moved |= DoubleStream.of(pose.channels()).map(Math::abs).sum() > 4;
        for (Extremity leg : Extremity.legs(pose)) {
          assertThat(leg.tip(pose).getY())
              .as("%s of %s at %.2f s", leg.end(), body.id(), t)
              .isLessThanOrEqualTo(0);
        }
        assertThat(pose.posed().anchor(Anchor.EYES).getY())
            .as("the eyes of %s at %.2f s", body.id(), t)
            .isLessThan(-20);
      }
      assertThat(moved).as("%s moves", body.id()).isTrue();
      if (!take.endless()) {
        assertThat(pose(take, body, aside(body), take.duration()).channels())
            .as(body.id())
            .containsExactly(new double[body.channels().size()], within(1e-9));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("moves")
  void oneThatPlaysSeatedKeepsTheFeetPlanted(String name) {
    Body woman = BODIES.get(0);
    Take take = take(name, woman);
    Pose rest = Pose.atRest(woman, View.THREE_QUARTER, ORIGIN);
    for (double t = 0; take.footing() == Footing.ANY && t < end(take); t += 3 * FRAME) {
      Pose pose = pose(take, woman, View.THREE_QUARTER, t);
      for (Extremity leg : Extremity.legs(pose)) {
        assertThat(leg.tip(pose).getY())
            .as("at %.2f s", t)
            .isCloseTo(leg.tip(rest).getY(), within(3.0));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"cover_mouth, MOUTH", "facepalm, EYES"})
  void aHandLandsOnTheFaceWhateverTheBuild(String name, Anchor feature) {
    for (String id : List.of("woman", "man", "girl", "fox", "bear", "mouse", "person", "kid")) {
      Body body = LIBRARY.body(id, Location.CALL);
      for (View view : List.of(View.FRONT, aside(body))) {
        Posed posed = pose(take(name, body), body, view, 0.9).posed();
        assertThat(posed.anchor(Anchor.GRIP).distance(posed.anchor(feature)))
            .as("%s, %s", id, view)
            .isLessThan(0.2 * posed.face().getHeight());
      }
    }
  }

  @Test
  void aFullHandLeavesTheGestureToTheOther() {
    Body woman = BODIES.get(0);
    Pose rest = Pose.atRest(woman, View.FRONT, ORIGIN);
    Posed posed =
        take("cover_mouth", woman)
            .posingAt(0.9)
            .on(rest, 0, grip -> grip == Anchor.GRIP ? 1 : 0)
            .posed();
    assertThat(posed.anchor(Anchor.OTHER_GRIP).distance(posed.anchor(Anchor.MOUTH))).isLessThan(15);
    assertThat(posed.pivot("right hand").orElseThrow().getY())
        .isGreaterThan(posed.pivot("right forearm").orElseThrow().getY());
  }

  @Test
  void aPoseFadesWhenItsMoveIsReplaced() {
    Body woman = BODIES.get(0);
    Mixer mixer = new Mixer(woman.channels());
    mixer.play(Mixer.BASE, take("cross_arms", woman), 0, 0);
    mixer.play(Mixer.BASE, take("still", woman), 2, 0.2);
    assertThat(
            DoubleStream.of(2, 2.1, 2.2)
                .map(
                    t ->
                        mixer.sample(t).posing().poses().stream()
                            .mapToDouble(Posing.Weighted::weight)
                            .sum())
                .toArray())
        .containsExactly(new double[] {1, 0.5, 0}, within(1e-6));
  }

  @Test
  void posesSurviveTheJsonForm() {
    Move move = LIBRARY.move("kneel", Location.CALL);
    Move again =
        MoveFiles.parse(
            SourceText.of("kneel.json", MoveFiles.json(move)), "kneel", new Diagnostics());
    assertThat(again.info().poses().poses()).isNotEmpty().isEqualTo(move.info().poses().poses());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"head\": {}} | is already a channel",
        "{\"up\": {\"right\": [\"chest\", 1]}} | expected 5 values",
        "{\"up\": {\"torzo\": 4}} | unknown key",
        "{\"up\": {\"follows\": [\"head\", 1, 1]}} | must differ",
        "{\"up\": {\"fall\": 1e300}} | limit"
      })
  void aFaultyPoseIsExplained(String poses, String message) {
    SourceText pack =
        SourceText.of(
            "bad.json",
            "{\"poses\": " + poses + ", \"scripts\": [{\"when\": \"start\", \"body\": []}]}");
    assertThatThrownBy(() -> MoveFiles.parse(pack, "bad", new Diagnostics()))
        .hasMessageContaining("bad.json:1:")
        .hasMessageContaining(message);
  }

  /**
   * Follows the larger half of a large step, which in a glide soon becomes small. A spin changes
   * views, and so may jump.
   */
  private static boolean jumps(Take take, Body body, double from, double to) {
    if (take.move().id().equals("spin") || step(take, body, from, to) < 40) {
      return false;
    }
    double middle = (from + to) / 2;
    return to - from < 1e-4 || jumps(take, body, from, middle) || jumps(take, body, middle, to);
  }

  private static double step(Take take, Body body, double from, double to) {
    double[] before = pose(take, body, aside(body), from).channels();
    double[] after = pose(take, body, aside(body), to).channels();
    return IntStream.range(0, before.length)
        .mapToDouble(i -> Math.abs(after[i] - before[i]))
        .max()
        .orElse(0);
  }

  @Test
  void aHandOnItsWayToTheHeadKeepsNearTheBody() {
    Body woman = BODIES.get(0);
    Take take = take("scratch_head", woman);
    Extremity arm =
        Extremity.arm(Pose.atRest(woman, View.FRONT, ORIGIN), Anchor.GRIP).orElseThrow();
    for (double t = 0; t < take.duration(); t += FRAME) {
      Pose pose = pose(take, woman, View.FRONT, t);
      assertThat(arm.tip(pose).getX() - arm.root(pose).getX())
          .as("at %.2f s", t)
          .isLessThan(0.8 * arm.length(pose));
    }
  }

  /** A hand that is turned over is its mirror image. */
  @ParameterizedTest
  @CsvSource({
    "thumbs_up, FRONT, true",
    "thumbs_up, THREE_QUARTER, false",
    "thumbs_down, FRONT, false",
    "thumbs_down, THREE_QUARTER, true"
  })
  void aThumbPointsTheRightWayInEachView(String name, View view, boolean mirrored) {
    Pose pose = pose(take(name, BODIES.get(0)), BODIES.get(0), view, 0.8);
    ToLongFunction<Expression> images =
        face ->
            pose.posed().pieces(face).stream()
                .filter(piece -> piece.transform().getDeterminant() < 0)
                .count();
    assertThat(images.applyAsLong(pose.expression()) > images.applyAsLong(Expression.NEUTRAL))
        .isEqualTo(mirrored);
  }
}
