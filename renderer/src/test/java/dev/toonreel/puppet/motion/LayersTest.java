package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.motion.Rehearsal.LINE_2;
import static dev.toonreel.puppet.motion.Rehearsal.NEVER;
import static dev.toonreel.puppet.motion.Rehearsal.NOD;
import static dev.toonreel.puppet.motion.Rehearsal.NONE;
import static dev.toonreel.puppet.motion.Rehearsal.SWAY;
import static dev.toonreel.puppet.motion.Rehearsal.await;
import static dev.toonreel.puppet.motion.Rehearsal.channel;
import static dev.toonreel.puppet.motion.Rehearsal.transcript;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final Offset<Double> EXACT = within(1e-9);
  private final Rehearsal scene = new Rehearsal();

  @Test
  void aJumpHoldsItsApexAndItsFallForAsLongAsTheFlight() {
    Mover ada = scene.start();
    ada.advanceTo(1);
    ada.jump(10, LINE_2);
    assertThat(transcript(ada, 4))
        .isEqualTo("0 breathe, 1 rise, 1.18 apex, 2 fall, 3 land, 3.16 recover, 3.32 breathe");
  }

  @Test
  void walkingOffAnEdgeFallsTouchesDownAndRunsOn() {
    Mover ada = scene.ledge().start();
    ada.velocity(2);
    ada.advanceTo(3);
    ada.velocity(5);
    assertThat(transcript(ada, 4))
        .isEqualTo("0 cycle_walk, 1 cycle_fall, 2 land, 2.1 cycle_walk, 3 cycle_run");
  }

  @Test
  void anInterruptedEndlessMoveResumesButAFiniteOneDoesNot() {
    Mover ada = scene.start();
    ada.play("base", SWAY, 0.2, NEVER);
    ada.advanceTo(1);
    await(ada, ada.travel(700, false, NONE, LINE_2));
    ada.advanceTo(3);
    ada.play("base", NOD, 0.2, NEVER);
    ada.advanceTo(3.1);
    ada.travel(600, true, NONE, LINE_2);
    assertThat(transcript(ada, 5))
        .isEqualTo("0 sway, 1 cycle_walk, 2 sway, 3 nod, 3.1 cycle_run, 3.3 breathe");
  }

  @Test
  void anInterruptedMoveThatIsStoppedOrRunsOutDoesNotResume() {
    Mover ada = scene.start();
    ada.play("base", SWAY, 0.2, 0.5);
    await(ada, ada.travel(700, false, NONE, LINE_2));
    ada.advanceTo(2);
    ada.play("base", SWAY, 0.2, NEVER);
    ada.travel(900, false, NONE, LINE_2);
    ada.advanceTo(2.5);
    ada.stopAll();
    assertThat(transcript(ada, 4)).isEqualTo("0 cycle_walk, 1 breathe, 2 cycle_walk, 3 breathe");
  }

  @Test
  void aLaterMoveHasTheLayerUntilItEndsOrTheNextEvent() {
    Mover ada = scene.start();
    ada.velocity(2);
    ada.play("base", NOD, 0.2, NEVER);
    ada.advanceTo(2);
    ada.jump(5, LINE_2);
    ada.advanceTo(2.1);
    ada.play("base", SWAY, 0.2, NEVER);
    ada.velocity(0);
    assertThat(transcript(ada, 4))
        .isEqualTo("0 nod, 1 cycle_walk, 2 rise, 2.1 sway, 3 land, 3.16 recover, 3.32 sway");
  }

  @Test
  void twoWalksInARowAreOneWalk() {
    Mover twice = scene.start();
    await(twice, twice.travel(611, false, NONE, LINE_2));
    twice.travel(900, false, NONE, LINE_2);
    Mover once = scene.start();
    once.travel(900, false, NONE, LINE_2);
    assertThat(twice.finish(3).play().at(0.6).pose().channels())
        .containsExactly(once.finish(3).play().at(0.6).pose().channels(), EXACT);
  }

  @Test
  void aMoveAtTimeZeroStartsFromRestAtFullStrength() {
    Mover ada = scene.start();
    ada.play("base", SWAY, 0.2, NEVER);
    Stance stance = ada.finish(1).play().at(0.05);
    assertThat(stance.pose().channels()).containsExactly(SWAY.poseAt(0.05), EXACT);
  }

  @Test
  void theNextMoveStartsFromThePoseWithNoIdleBetween() {
    Mover ada = scene.start();
    ada.play("base", NOD, 0.2, NEVER);
    ada.advanceTo(1);
    ada.play("base", Rehearsal.move("back", "glide head 0 over 1 s (linear)"), 0.2, NEVER);
    Stance stance = ada.finish(2).play().at(1.1);
    assertThat(channel(stance, "head")).isCloseTo(18, EXACT);
    assertThat(channel(stance, "sy")).isZero();
  }

  @Test
  void withoutAnIdleThePoseStaysButNotInMidStride() {
    scene.idle = null;
    Mover ada = scene.start();
    ada.play("base", NOD, 0.2, 0.5);
    ada.advanceTo(2);
    ada.play("base", NOD, 0.2, NEVER);
    ada.advanceTo(4);
    ada.travel(633, false, NONE, LINE_2);
    Motion.Playhead playhead = ada.finish(6).play();
    assertThat(channel(playhead.at(1.9), "head")).isCloseTo(10, EXACT);
    assertThat(channel(playhead.at(3.9), "head")).isCloseTo(20, EXACT);
    assertThat(playhead.at(5.9).pose().channels()).containsOnly(new double[] {0}, EXACT);
  }

  @Test
  void anIdleThatHasAnEndGoesRound() {
    scene.idle = Rehearsal.move("tick", "set head 0\n  glide head 10 over 1 s (linear)");
    assertThat(channel(scene.start().finish(99).play().at(41.5), "head")).isCloseTo(5, EXACT);
  }

  @Test
  void otherLayersPlayThroughTravelAndGoBackToRest() {
    Mover ada = scene.start();
    ada.play("face", NOD, 0.2, NEVER);
    ada.play("hips", SWAY, 0.2, NEVER);
    ada.travel(700, false, NONE, LINE_2);
    ada.advanceTo(3);
    ada.stop("hips");
    Motion.Playhead playhead = ada.finish(4).play();
    assertThat(channel(playhead.at(1), "head")).isCloseTo(20, EXACT);
    assertThat(channel(playhead.at(1.2), "head")).isCloseTo(0, EXACT);
    assertThat(channel(playhead.at(2.5), "rot")).isCloseTo(4, EXACT);
    assertThat(channel(playhead.at(3.2), "rot")).isCloseTo(0, EXACT);
  }

  @Test
  void noJointJumpsAtTakeOffApexOrLanding() {
    Mover ada = scene.ledge().start();
    ada.velocity(2);
    ada.advanceTo(1.1);
    await(ada, ada.jump(6, LINE_2));
    await(ada, ada.leap(1800, NONE, LINE_2));
    Motion.Playhead playhead = ada.finish(7).play();
    double[] before = playhead.at(0).pose().channels();
    for (int millisecond = 1; millisecond < 7_000; millisecond++) {
      double[] now = playhead.at(millisecond / 1000.0).pose().channels();
      // A knee that lifts a foot is the quickest thing here; a cut would be ten times this.
      assertThat(now).as("at %d ms", millisecond).containsExactly(before, within(2.5));
      before = now;
    }
  }
}
