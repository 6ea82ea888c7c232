package dev.toonreel.puppet.move;

import static dev.toonreel.puppet.move.Moves.DOG;
import static dev.toonreel.puppet.move.Moves.PERSON;
import static dev.toonreel.puppet.move.Moves.at;
import static dev.toonreel.puppet.move.Moves.builtIn;
import static dev.toonreel.puppet.move.Moves.json;
import static dev.toonreel.puppet.move.Moves.resource;
import static dev.toonreel.puppet.move.Moves.take;
import static dev.toonreel.puppet.move.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostics;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencePacksTest {
  private static final Move SWAY = builtIn("sway");
  private static final Move JUMP = builtIn("cycle_jump_fours");

  @ParameterizedTest
  @ValueSource(strings = {"sway-listing.move", "jump-listing.move", "agree.move"})
  void listingsPrintBackUnchangedAlsoThroughJson(String name) {
    String listing = resource(name);
    assertThat(MoveFiles.text(text(listing))).isEqualTo(listing);
    assertThat(MoveFiles.text(json(MoveFiles.json(text(listing))))).isEqualTo(listing);
  }

  @Test
  void thePacksAreTheListingsWithTheirCredit() {
    assertThat(MoveFiles.text(SWAY)).isEqualTo(resource("sway-listing.move"));
    assertThat(MoveFiles.text(JUMP).replaceAll(" +phase \\w+\n", ""))
        .isEqualTo(resource("jump-listing.move"));
    assertThat(List.of(SWAY.info(), JUMP.info()))
        .extracting(MoveInfo::author, MoveInfo::license, MoveInfo::aliases)
        .containsExactly(
            tuple("Jabbertoon", "CC0-1.0", List.of("c4c:beh:hold")),
            tuple("Jabbertoon", "c4c-free", List.of("c4c:beh:cycle_jump_fours")));
  }

  /**
   * Plays a take frame by frame, as a film does, and returns a channel at a time on or between
   * frames.
   */
  private static double played(Take take, int fps, double time, String channel) {
    Mixer mixer = new Mixer(take.channels());
    mixer.play("base", take, 0, 0.2);
    for (int frame = 0; frame < time * fps; frame++) {
      double now = (double) frame / fps;
      assertThat(mixer.sample(now).channels()).containsExactly(take.poseAt(now), within(1e-12));
    }
    return mixer.sample(time).channels()[take.channels().names().indexOf(channel)];
  }

  private static Take tried(Move move, int change) {
    return take(move.tried(move.info().about().tries().get(change)), DOG);
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 25, 30, 60})
  void swayHasItsFigures(int fps) {
    Take sway = take(SWAY, PERSON);
    assertThat(sway.endless()).isTrue();
    assertThat(played(sway, fps, 1, "dy")).isCloseTo(-9.702, within(5e-4));
    assertThat(played(sway, fps, 1, "sx")).isCloseTo(-0.0097, within(5e-5));
    assertThat(played(sway, fps, 1, "sy")).isCloseTo(0.0146, within(5e-5));
    assertThat(played(sway, fps, 1, "rot")).isCloseTo(1.305, within(5e-4));
    assertThat(played(sway, fps, 1, "left arm")).isCloseTo(-1.013, within(5e-4));
    assertThat(played(take(SWAY, DOG), fps, 1, "front left leg")).isCloseTo(-1.013, within(5e-4));
    assertThat(played(take(SWAY, DOG), fps, 1, "front right leg")).isCloseTo(1.013, within(5e-4));
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 25, 30, 60})
  void theJumpHasItsFigures(int fps) {
    Take jump = take(JUMP, DOG);
    assertThat(jump.duration()).isEqualTo(1.06);
    assertThat(played(jump, fps, 0.16, "dy")).isCloseTo(2.707, within(5e-4));
    for (String side : List.of("left", "right")) {
      assertThat(played(jump, fps, 0.25, "front " + side + " leg")).isCloseTo(27.5, within(1e-9));
      assertThat(played(jump, fps, 0.25, "back " + side + " leg")).isCloseTo(-20, within(1e-9));
    }
    assertThat(played(take(JUMP, PERSON), fps, 0.25, "left arm")).isCloseTo(27.5, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 25, 30, 60})
  void theFourChangesToTry(int fps) {
    assertThat(played(tried(SWAY, 0), fps, 1, "rot")).isCloseTo(6 * Math.sin(1.2), within(1e-9));
    assertThat(played(tried(SWAY, 1), fps, 1, "dy")).isCloseTo(-3 * Math.sin(2.2), within(1e-9));
    assertThat(tried(JUMP, 0).endless()).isTrue();
    assertThat(played(tried(JUMP, 0), fps, 0.645, "tail")).isCloseTo(30, within(1e-9));
    assertThat(tried(JUMP, 1).duration()).isEqualTo(0.32);
    assertThat(played(tried(JUMP, 1), fps, 0.16, "dy")).isCloseTo(2.707, within(5e-4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cycle_jump", "cycle_jump_fours"})
  void bothJumpsHaveTheSamePhases(String id) {
    assertThat(take(builtIn(id), DOG).phases())
        .containsExactly(
            new Take.Phase("crouch", 0, 0.16),
            new Take.Phase("rise", 0.16, 0.34),
            new Take.Phase("apex", 0.34, 0.52),
            new Take.Phase("fall", 0.52, 0.74),
            new Take.Phase("land", 0.74, 0.9),
            new Take.Phase("recover", 0.9, 1.06));
    Take held = Take.of(builtIn(id), DOG, Map.of(), Map.of("hold", 2.0), 1, new Diagnostics());
    assertThat(held.endless()).isTrue();
    assertThat(held.phaseAt(100)).contains("fall");
    assertThat(held.view()).contains(View.SIDE);
  }

  @Test
  void breatheLiftsNinePixelsAndLeavesTheArms() {
    Take breathe = take(builtIn("breathe"), PERSON);
    assertThat(at(breathe, 1, "dy")).isCloseTo(-9, within(1e-9));
    assertThat(breathe.driven())
        .contains("left hand", "rot")
        .doesNotContain("left arm", "right arm");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sway", "breathe", "cycle_jump", "cycle_jump_fours"})
  void everyChangeToTryChangesThePose(String id) {
    Move move = builtIn(id);
    assertThat(move.info().about().tries())
        .hasSize(2)
        .allSatisfy(
            change ->
                assertThat(take(move.tried(change), PERSON).poseAt(0.9))
                    .isNotEqualTo(take(move, PERSON).poseAt(0.9)));
  }
}
