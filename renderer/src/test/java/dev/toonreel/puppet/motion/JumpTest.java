package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.motion.Rehearsal.LINE_2;
import static dev.toonreel.puppet.motion.Rehearsal.NONE;
import static dev.toonreel.puppet.motion.Rehearsal.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JumpTest {
  private static final Offset<Double> EXACT = within(1e-9);
  private final Rehearsal scene = new Rehearsal();

  @ParameterizedTest
  @ValueSource(doubles = {7, 10, 12, 15})
  void everyFrameIsOnTheParabolaThoughItStartsBetweenTicks(double speed) {
    double start = 0.123456;
    Mover ada = scene.gravity(9.81).start();
    ada.advanceTo(start);
    double end = await(ada, ada.jump(speed, LINE_2));
    assertThat(end).isCloseTo(start + 2 * speed / 9.81, EXACT);
    Motion motion = ada.finish(4);
    for (int fps : List.of(24, 30, 60)) {
      for (int frame = 0; frame < 4 * fps; frame++) {
        double t = (double) frame / fps - start;
        double height = Math.max(0, speed * t - 9.81 * t * t / 2);
        assertThat(motion.positionAt(start + t).y()).isCloseTo(900 - 100 * height, EXACT);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.14, 0.15})
  void aLateJumpWorksAndKeepsTheHorizontalSpeed(double late) {
    Mover ada = scene.ledge().start();
    ada.velocity(2);
    ada.advanceTo(1 + late);
    assertThat(ada.jump(7, LINE_2).done()).isFalse();
    Position spot = ada.finish(2).positionAt(1 + late);
    assertThat(List.of(spot.vx(), spot.vy())).containsExactly(2.0, 7.0);
    assertThat(spot.floor()).hasValue(900);
    assertThat(scene.warnings()).isEmpty();
  }

  @Test
  void aJumpTooLateWarnsWithItsLineAndChangesNothing() {
    Mover ada = scene.ledge().start();
    ada.velocity(2);
    ada.advanceTo(1.16);
    assertThat(ada.jump(7, LINE_2).done()).isTrue();
    assertThat(ada.finish(2).positionAt(1.5).vy()).isCloseTo(-5, EXACT);
    assertThat(scene.warnings())
        .containsExactly(
            "2 refused-jump: at 1.16 s, ada cannot jump: it left the edge more than 0.15 s ago");
  }

  @Test
  void aSecondJumpOneTickLaterIsRefused() {
    Mover ada = scene.start();
    Errand first = ada.jump(5, LINE_2);
    ada.advanceTo(1.0 / 600);
    assertThat(ada.jump(9, LINE_2).done()).isTrue();
    assertThat(await(ada, first)).isCloseTo(1, EXACT);
    assertThat(scene.warnings()).singleElement().asString().endsWith("since its last jump");
  }

  @Test
  void aBufferedJumpLastsUntilItsOwnLandingAndOneTooEarlyTakesNoTime() {
    scene.settings = new ControllerSettings(0.15, 0.3, 0.1, 0, 10);
    Mover ada = scene.start();
    Errand first = ada.jump(5, LINE_2);
    ada.advanceTo(0.89);
    assertThat(ada.jump(10, LINE_2).done()).isTrue();
    ada.advanceTo(0.9);
    Errand second = ada.jump(10, LINE_2);
    assertThat(await(ada, first)).isCloseTo(1, EXACT);
    assertThat(await(ada, second)).isCloseTo(3, EXACT);
    assertThat(scene.warnings()).singleElement().asString().contains("at 0.89 s");
  }

  @Test
  void aBufferedJumpWhoseLandingIsSteeredAwayWarnsAfterAll() {
    scene.settings = new ControllerSettings(0.15, 1, 0.1, 0, 10);
    Mover ada = scene.ledge().start();
    ada.jump(5, LINE_2);
    ada.advanceTo(0.95);
    Errand second = ada.jump(5, LINE_2);
    ada.velocity(100);
    assertThat(await(ada, second)).isCloseTo(1.05, EXACT);
    assertThat(scene.warnings()).singleElement().asString().contains("at 0.95 s");
  }

  @Test
  void aWallJumpTurnsTheActorEndsItsWalkAndStopsOnLanding() {
    Mover ada = scene.solid(550, 0, 50, 900).start();
    ada.wallJump(5, 4, LINE_2);
    Errand walk = ada.travel(1000, false, NONE, LINE_2);
    ada.jump(5, LINE_2);
    ada.wallJump(5, 4, LINE_2);
    ada.advanceTo(0.5);
    // From 1.25 up at speed 0 it falls for 0.5 s, away from the wall at 520.
    assertThat(await(ada, ada.wallJump(0, 4, LINE_2))).isCloseTo(1, EXACT);
    ada.advanceTo(5);
    assertThat(ada.x()).isCloseTo(320, EXACT);
    assertThat(ada.facing()).isEqualTo(Facing.LEFT);
    assertThat(walk.done()).isTrue();
    assertThat(scene.warnings())
        .containsExactly(
            "2 refused-jump: at 0 s, ada cannot wall jump: it is on the ground",
            "2 refused-jump: at 0 s, ada cannot wall jump: it is not touching a wall");
  }

  @Test
  void aJumpEndsWhenTheHeadHasFallenOutOfSight() {
    scene.ground = NONE;
    Mover ada = scene.ledge().start();
    ada.velocity(2);
    ada.advanceTo(1);
    assertThat(await(ada, ada.jump(0, LINE_2))).isCloseTo(1 + Math.sqrt(2 * 8 / 10.0), EXACT);
    assertThat(ada.finish(9).positionAt(8).floor()).isEmpty();
  }

  @Test
  void withoutGravityAJumpEndsOutOfSightOrUnderACeiling() {
    Mover free = scene.gravity(0).start();
    assertThat(await(free, free.jump(3, LINE_2))).isCloseTo(3, EXACT);
    Mover indoors = scene.solid(0, 390, 2000, 10).start();
    assertThat(await(indoors, indoors.jump(3, LINE_2))).isCloseTo(1, EXACT);
  }
}
