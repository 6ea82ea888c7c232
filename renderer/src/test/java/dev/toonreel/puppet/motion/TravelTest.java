package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.motion.Rehearsal.LINE_2;
import static dev.toonreel.puppet.motion.Rehearsal.NONE;
import static dev.toonreel.puppet.motion.Rehearsal.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.puppet.rig.View;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class TravelTest {
  private static final Offset<Double> EXACT = within(1e-9);
  private final Rehearsal scene = new Rehearsal();

  @Test
  void itArrivesExactlyAfterDistanceOverSpeed() {
    Mover ada = scene.start();
    assertThat(await(ada, ada.travel(777.7, false, NONE, LINE_2))).isCloseTo(1.3885, EXACT);
    assertThat(ada.x()).isEqualTo(777.7);
    assertThat(await(ada, ada.travel(-222.3, true, NONE, LINE_2))).isCloseTo(3.3885, EXACT);
    assertThat(await(ada, ada.travel(-5, false, OptionalDouble.of(7), LINE_2)))
        .isCloseTo(10.3885, EXACT);
    assertThat(ada.travel(-5, false, NONE, LINE_2).done()).isTrue();
    assertThat(ada.travel(40, false, OptionalDouble.of(0), LINE_2).done()).isTrue();
    assertThat(ada.travelling()).isFalse();
    assertThat(ada.nextStop()).isInfinite();
    assertThat(ada.finish(21_600).positionAt(21_599))
        .isEqualTo(new Position(40, 900, 0, 0, true, Facing.RIGHT, OptionalDouble.of(900)));
    assertThat(scene.warnings()).isEmpty();
  }

  @Test
  void aSolidBlocksItWithAWarningButArrivingAgainstOneIsFine() {
    Mover ada = scene.solid(730, 800, 1, 100).start();
    assertThat(await(ada, ada.travel(700, false, NONE, LINE_2))).isCloseTo(1, EXACT);
    await(ada, ada.travel(500, false, NONE, LINE_2));
    assertThat(await(ada, ada.travel(1500, false, NONE, LINE_2))).isCloseTo(3, EXACT);
    ada.advanceTo(4);
    ada.travel(1600, false, OptionalDouble.of(0), LINE_2);
    assertThat(scene.warnings())
        .containsExactly(
            "2 blocked: at 3 s, ada gets to x 0.35, not x 0.75: a solid is in the way",
            "2 blocked: at 4 s, ada gets to x 0.35, not x 0.8: a solid is in the way");
  }

  @Test
  void aRunCarriesOnThroughAJumpOverASolid() {
    Mover ada = scene.solid(700, 850, 20, 50).start();
    Errand run = ada.travel(1500, true, NONE, LINE_2);
    ada.jump(5, LINE_2);
    assertThat(await(ada, run)).isCloseTo(2, EXACT);
    assertThat(scene.warnings()).isEmpty();
  }

  @Test
  void passingTheTargetInTheAirEndsTheWalkAndMomentumCarriesOn() {
    Mover ada = scene.ledge().start();
    assertThat(await(ada, ada.travel(800, false, NONE, LINE_2))).isCloseTo(1.5, EXACT);
    ada.advanceTo(9);
    assertThat(ada.x()).isCloseTo(800 + 0.7 * 200 * 0.5, EXACT);
  }

  @Test
  void fallingOutOfSightEndsTheWalk() {
    scene.ground = NONE;
    Mover ada = scene.ledge().start();
    await(ada, ada.travel(1900, false, NONE, LINE_2));
    assertThat(ada.y()).isCloseTo(1200, EXACT);
    assertThat(scene.warnings()).singleElement().asString().endsWith("fallen out of sight");
  }

  @Test
  void aHoveringActorTravelsAtFullSpeedAndStops() {
    scene.y = 300;
    Mover ada = scene.gravity(0).start();
    assertThat(await(ada, ada.travel(900, false, NONE, LINE_2))).isCloseTo(2, EXACT);
    ada.advanceTo(9);
    assertThat(List.of(ada.x(), ada.y())).containsExactly(900.0, 300.0);
  }

  @Test
  void laterCommandsTakeOverWithoutAWarning() {
    Mover ada = scene.start();
    Errand walk = ada.travel(900, false, NONE, LINE_2);
    Errand leap = ada.leap(100, NONE, LINE_2);
    assertThat(walk.done()).isTrue();
    ada.velocity(0);
    assertThat(leap.done()).isTrue();
    Errand jump = ada.jump(5, LINE_2);
    ada.advanceTo(0.5);
    ada.place(50, NONE);
    assertThat(jump.done()).isTrue();
    assertThat(List.of(ada.x(), ada.y())).containsExactly(50.0, 900.0);
    assertThat(scene.warnings()).isEmpty();
  }

  @Test
  void facingFrontItUsesTheSideThatItLastFaced() {
    Mover ada = scene.start();
    ada.advanceTo(1);
    await(ada, ada.travel(300, false, NONE, LINE_2));
    ada.advanceTo(3);
    ada.face(Facing.FRONT);
    ada.advanceTo(4);
    ada.jump(5, LINE_2);
    Motion.Playhead playhead = ada.finish(7).play();
    assertThat(
            DoubleStream.of(0.5, 1.5, 2.5, 3.5, 4.5, 6.5)
                .mapToObj(playhead::at)
                .map(
                    at ->
                        at.position().facing()
                            + " "
                            + (at.pose().view() == View.SIDE)
                            + " "
                            + at.pose().placement().mirrored()))
        .containsExactly(
            "FRONT false false",
            "LEFT true true",
            "LEFT true true",
            "FRONT false false",
            "FRONT true true",
            "FRONT false false");
  }

  @Test
  void theWalkCycleFollowsDistanceAtAnySpeed() {
    Mover steady = scene.start();
    steady.velocity(3);
    Mover dawdling = scene.start();
    dawdling.velocity(1);
    dawdling.advanceTo(3);
    dawdling.velocity(3);
    Motion.Playhead quick = steady.finish(5).play();
    Motion.Playhead slow = dawdling.finish(5).play();
    for (double time = 0; time < 1; time += 0.07) {
      assertThat(slow.at(3 * time).pose().channels())
          .containsExactly(quick.at(time).pose().channels(), EXACT);
    }
  }
}
