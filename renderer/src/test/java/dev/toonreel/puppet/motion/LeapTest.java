package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.motion.Rehearsal.LINE_2;
import static dev.toonreel.puppet.motion.Rehearsal.NONE;
import static dev.toonreel.puppet.motion.Rehearsal.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class LeapTest {
  private final Rehearsal scene = new Rehearsal();

  private List<Double> landing(double x, OptionalDouble y) {
    Mover ada = scene.start();
    await(ada, ada.leap(x, y, LINE_2));
    ada.advanceTo(ada.time() + 1);
    return List.of(ada.x(), ada.y());
  }

  @Test
  void itCrouchesFliesLandsAndRecovers() {
    Mover ada = scene.start();
    // 500 across rises a quarter of that, which takes a second under gravity 10.
    assertThat(await(ada, ada.leap(0, NONE, LINE_2))).isCloseTo(0.12 + 1 + 0.32, within(1e-9));
    assertThat(ada.facing()).isEqualTo(Facing.LEFT);
    assertThat(Rehearsal.transcript(ada, 2))
        .isEqualTo(
            "0 crouch, 0.12 rise, 0.3 apex, 0.62 fall, 1.12 land, 1.28 recover, 1.44 breathe");
  }

  @Test
  void itLandsOnTheTopMostSurfaceInViewOrTheOneNamed() {
    scene.solid(900, 750, 300, 150).solid(1000, 400, 200, 20).solid(1000, 0, 200, 20);
    assertThat(landing(1100, NONE)).containsExactly(1100.0, 400.0);
    assertThat(landing(1100, OptionalDouble.of(740))).containsExactly(1100.0, 750.0);
    assertThat(scene.warnings()).isEmpty();
  }

  @Test
  void itClearsAWallOnTheWayAndDucksUnderARoof() {
    scene.solid(700, 400, 10, 500).solid(-1000, 600, 1400, 50);
    assertThat(landing(1000, NONE)).containsExactly(1000.0, 900.0);
    assertThat(landing(0, OptionalDouble.of(900))).containsExactly(0.0, 900.0);
  }

  @Test
  void itGetsOntoACrateThatItIsPressedAgainstAndDownBesideIt() {
    Mover ada = scene.solid(530, 700, 200, 200).start();
    await(ada, ada.leap(630, NONE, LINE_2));
    assertThat(List.of(ada.x(), ada.y())).containsExactly(630.0, 700.0);
    await(ada, ada.leap(760, NONE, LINE_2));
    assertThat(List.of(ada.x(), ada.y())).containsExactly(760.0, 900.0);
  }

  @Test
  void oneAskedInTheAirWaitsForTheLanding() {
    scene.y = 400;
    assertThat(landing(800, NONE)).containsExactly(800.0, 900.0);
  }

  @Test
  void whatCannotBeReachedWarnsAndTheActorStays() {
    scene.ground = NONE;
    scene.solid(0, 900, 1500, 50).solid(0, 600, 800, 20).solid(780, 600, 20, 300);
    assertThat(landing(1000, NONE)).containsExactly(500.0, 900.0);
    assertThat(landing(1800, NONE)).containsExactly(500.0, 900.0);
    scene.gravity(0);
    assertThat(landing(600, NONE)).containsExactly(500.0, 900.0);
    assertThat(scene.warnings())
        .allMatch(warning -> warning.startsWith("2 unreachable: at 0 s, ada cannot leap to x 0."))
        .map(warning -> warning.substring(warning.lastIndexOf(": ") + 2))
        .containsExactly(
            "solids are in the way of every arc",
            "there is nothing to land on",
            "its gravity is 0, so it would never come down");
  }
}
