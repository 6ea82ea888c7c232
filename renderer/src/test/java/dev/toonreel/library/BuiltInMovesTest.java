package dev.toonreel.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.puppet.move.About;
import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays every shipped move on every plan of body, and holds each pack to what it says. */
class BuiltInMovesTest {
  private static final Library LIBRARY = new Library(new Inputs(), new Shelf());
  private static final List<Body> BODIES =
      Stream.of("bird", "cat", "dog", "kid", "monster", "person", "woman")
          .map(id -> LIBRARY.body(id, Location.CALL))
          .toList();

  /** These keep published figures, which rock or fold a foot into the ground. */
  private static final Set<String> REFERENCE = Set.of("sway", "cycle_jump_fours");

  private static final double DEEPEST = 3;
  private static final double FRAME = 1.0 / 60;

  /** So short that the quickest glide covers little in it, while a true jump stays as large. */
  private static final double INSTANT = 1e-6;

  static Stream<Move> moves() {
    return LIBRARY.packs(Kind.MOVE).stream().map(pack -> LIBRARY.move(pack.id(), Location.CALL));
  }

  @ParameterizedTest
  @MethodSource("moves")
  void printsBackAsItStands(Move move) throws IOException {
    Path file = LIBRARY.find(Kind.MOVE, move.id()).orElseThrow().file();
    Inputs inputs = new Inputs();
    assertThat(MoveFiles.text(MoveFiles.read(file, Location.CALL, inputs)))
        .isEqualTo(Files.readString(file));
    assertThat(inputs.diagnostics().list()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("moves")
  void playsOnEveryBodyWithoutAJump(Move move) {
    for (Body body : BODIES) {
      assertThat(jump(take(move, body, Map.of()))).as("%s on %s", move, body.id()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"set head 3, true", "set sy 0.01, true", "glide head 90 over 0.01 s (out), false"})
  void theJumpCheckTellsASetFromAQuickGlide(String line, boolean jumps, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("probe.move");
    Files.writeString(file, "when it starts\n  wait 0.1234 s\n  " + line + "\n  wait 0.1 s\n");
    Move move = MoveFiles.read(file, Location.CALL, new Inputs());
    assertThat(jump(take(move, BODIES.get(0), Map.of())).isPresent()).isEqualTo(jumps);
  }

  @ParameterizedTest
  @MethodSource("moves")
  void staysAboveTheGround(Move move) {
    if (REFERENCE.contains(move.id()) || move.info().poses().glided()) {
      return;
    }
    for (Body body : players(move)) {
      Take take = take(move, body, Map.of());
      for (double t = 0; t < span(take); t += FRAME) {
        for (View view : take.viewAt(t).map(List::of).orElse(List.of(View.values()))) {
          assertThat(depth(body, view, take.poseAt(t)))
              .as("%s on %s, %s view, at %.2f s", move, body.id(), view, t)
              .isLessThanOrEqualTo(DEEPEST);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sit", "sleep", "cower"})
  void standsUpWithoutSinking(String state) {
    for (Body body : BODIES) {
      Mixer mixer = new Mixer(body.channels());
      mixer.play("base", played(state, body), 0, 0);
      mixer.play("base", played("stand_up", body), 3, Take.DEFAULT_BLEND);
      for (double t = 3; t < 4.5; t += FRAME) {
        assertThat(depth(body, View.SIDE, mixer.sample(t).channels()))
            .as("%s, from %s, at %.2f s", body.id(), state, t)
            .isLessThanOrEqualTo(DEEPEST);
      }
    }
  }

  @Test
  void theGroundCheckSeesALoweredBody() {
    for (Body body : BODIES) {
      double[] pose = new double[body.channels().size()];
      pose[Channels.DY] = 54;
      assertThat(depth(body, View.SIDE, pose)).isCloseTo(body.height() / 10, within(1.0));
    }
  }

  @ParameterizedTest
  @MethodSource("moves")
  void everyTryChangesTheMotion(Move move) {
    assertThat(move.info().about().tries())
        .as("%s", move)
        .hasSizeGreaterThanOrEqualTo(move.info().poses().glided() ? 1 : 2);
    for (About.Try change : move.info().about().tries()) {
      for (Body body : players(move)) {
        Take changed = take(move.tried(change), body, change.with());
        assertThat(differ(take(move, body, Map.of()), changed))
            .as("%s on %s: %s", move, body.id(), change.text())
            .isTrue();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("moves")
  void isFullyDescribed(Move move) {
    About about = move.info().about();
    int lines = (int) MoveFiles.text(move).lines().count();
    assertThat(
            List.of(about.summary(), about.purpose(), move.info().license(), move.info().author()))
        .as("%s", move)
        .noneMatch(String::isBlank);
    // A program of named poses tells its own story.
    if (!move.info().poses().glided()) {
      assertThat(about.principle()).as("%s", move).isNotNull();
      assertThat(about.notes()).as("%s", move).isNotEmpty().allMatch(note -> note.line() <= lines);
    }
    assertThat(about.related())
        .as("%s", move)
        .isNotEmpty()
        .doesNotContain(move.id())
        .isSubsetOf(LIBRARY.packs(Kind.MOVE).stream().map(Pack::id).toList());
    assertThat(about.suits())
        .isSubsetOf(BODIES.stream().flatMap(b -> Stream.of(b.id(), b.set().id())).toList());
    assertThat(players(move)).as("bodies that play %s", move).isNotEmpty();
    if (move.info().mood() != null) {
      assertThat(BODIES).allMatch(body -> body.moods().contains(move.info().mood()));
    }
    for (JointSet set : JointSet.values()) {
      if (move.id().endsWith("_" + set.id())) {
        assertThat(move.info().set()).as("%s", move).isEqualTo(set.id());
      }
    }
  }

  @Test
  void theListOfAliasesIsWhatTheMovesState() {
    Map<String, String> stated = new HashMap<>();
    moves().forEach(move -> move.info().aliases().forEach(alias -> stated.put(alias, move.id())));
    assertThat(LIBRARY.aliases()).as("packs/moves/aliases.txt").isNotEmpty().isEqualTo(stated);
  }

  @Test
  void everyNameLeadsToOneMove() {
    List<String> names = new ArrayList<>();
    for (Move move : moves().toList()) {
      names.add(move.id());
      for (String alias : move.info().aliases()) {
        names.add(alias);
        assertThat(LIBRARY.move(alias, Location.CALL).id()).isEqualTo(move.id());
      }
    }
    assertThat(names.stream().map(Names::normal)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wave_hello",
        "hop",
        "bow",
        "nod",
        "shake_head",
        "shrug",
        "point",
        "clap",
        "cheer",
        "laugh",
        "cry",
        "think",
        "look_around",
        "stand_up"
      })
  void aGestureIsShortAndEndsAtRest(String name) {
    for (Body body : BODIES) {
      Take take = played(name, body);
      assertThat(take.duration()).as("%s on %s", name, body.id()).isBetween(1.0, 2.6);
      assertThat(take.poseAt(take.duration()))
          .as("%s on %s", name, body.id())
          .containsExactly(new double[body.channels().size()], within(1e-9));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "breathe", "sway", "fidget", "peck", "talk", "sit", "sleep", "slump", "cower", "groove",
        "wag"
      })
  void aStateGoesOnMoving(String name) {
    for (Body body : BODIES) {
      Take take = played(name, body);
      assertThat(take.endless()).as("%s on %s", name, body.id()).isTrue();
      assertThat(take.driven()).hasSizeGreaterThan(2);
      assertThat(IntStream.range(1, 5).mapToObj(s -> take.poseAt(60 + 0.9 * s)))
          .anyMatch(pose -> !Arrays.equals(pose, take.poseAt(60)));
    }
  }

  @Test
  void stillMovesNothingForEver() {
    for (Body body : BODIES) {
      Take take = played("still", body);
      assertThat(take.endless()).isTrue();
      for (double t = 0; t < 3; t += FRAME) {
        assertThat(take.poseAt(t)).containsOnly(0);
      }
    }
  }

  @Test
  void talkLeavesTheViewTheFaceAndTheFeetAlone() {
    for (Body body : BODIES) {
      Take take = played("talk", body);
      assertThat(take.view()).isEmpty();
      assertThat(take.move().info().mood()).isNull();
      assertThat(take.driven()).noneMatch(name -> name.matches("dx|dy|rot|.* (leg|shin|foot)"));
      if (body.set() == JointSet.FOURS) {
        assertThat(take.driven()).doesNotContain("torso");
      }
    }
  }

  /** Returns the bodies that get this very pack when they ask for it, or for the move it varies. */
  private static List<Body> players(Move move) {
    String name = move.id().replaceFirst("_(twos|fours|legless)$", "");
    return BODIES.stream()
        .filter(body -> LIBRARY.move(name, body.set(), Location.CALL).id().equals(move.id()))
        .toList();
  }

  private static Take played(String name, Body body) {
    return take(LIBRARY.move(name, body.set(), Location.CALL), body, Map.of());
  }

  private static Take take(Move move, Body body, Map<String, Double> with) {
    Diagnostics diagnostics = new Diagnostics();
    Take take = Take.of(move, body.channels(), body.settings(), with, 1, diagnostics);
    assertThat(diagnostics.list()).as("%s on %s", move, body.id()).isEmpty();
    return take;
  }

  /** Covers a move's fading waves, or an endless one's way in and a whole loop of up to 15 s. */
  private static double span(Take take) {
    return take.endless()
        ? take.leadIn() + Math.min(15, take.period().orElse(15))
        : take.duration() + Take.DEFAULT_BLEND;
  }

  /** Returns the first time at which a channel jumps or is not a number. */
  private static OptionalDouble jump(Take take) {
    return IntStream.range(0, (int) (span(take) / FRAME))
        .mapToDouble(frame -> frame * FRAME)
        .filter(t -> jumps(take, t, t + FRAME))
        .findFirst();
  }

  /** Halves a large step until it is small, as a glide's becomes and a jump's never does. */
  private static boolean jumps(Take take, double from, double to) {
    double[] a = take.poseAt(from);
    double[] b = take.poseAt(to);
    if (IntStream.range(0, a.length).allMatch(c -> Math.abs(a[c] - b[c]) <= visible(c))) {
      return false;
    }
    double middle = (from + to) / 2;
    return to - from < INSTANT || jumps(take, from, middle) || jumps(take, middle, to);
  }

  /** Returns the least change that counts: a degree, a pixel or half a percent of stretch. */
  private static double visible(int channel) {
    return channel == Channels.SX || channel == Channels.SY ? 0.005 : 1;
  }

  private static double depth(Body body, View view, double[] pose) {
    return Outlines.depth(body.rig(view).pose(pose, new Placement(0, 0, body.height(), false)));
  }

  /** Tells whether some channel ever differs visibly. */
  private static boolean differ(Take one, Take other) {
    for (double t = 0; t < Math.max(span(one), span(other)); t += FRAME) {
      double[] a = one.poseAt(t);
      double[] b = other.poseAt(t);
      if (!weights(one, t).equals(weights(other, t))) {
        return true;
      }
      for (int c = 0; c < a.length; c++) {
        if (Math.abs(a[c] - b[c]) > visible(c)) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<Long> weights(Take take, double t) {
    return take.posingAt(t).poses().stream().map(each -> Math.round(20 * each.weight())).toList();
  }
}
