package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The controller's rules, through the public class. A character 2 tall reaches 0.3 each way. */
class CharacterControllerTest {
  private static final double G = 9.81;
  private static final Offset<Double> EXACT = within(1e-9);

  private static CharacterController.Builder hero() {
    return CharacterController.builder().height(2);
  }

  /** Runs at 2 off a ledge 50 high; the last of it leaves the edge after 1 s, which is now. */
  private static CharacterController offTheEdge(CharacterController.Builder builder) {
    CharacterController hero = builder.solid(-5, 0, 6.7, 50).at(0, 50).build();
    hero.move(2);
    hero.step(1);
    return hero;
  }

  @ParameterizedTest
  @CsvSource({"7, 2.50", "10, 5.10", "12, 7.34", "15, 11.47"})
  void aJumpPeaksAtSpeedSquaredOverTwiceGravity(double speed, double peak) {
    CharacterController hero = hero().build();
    assertThat(hero.jump(speed)).isTrue();
    double highest = 0;
    int ticks = 0;
    for (; !hero.isGrounded(); ticks++) {
      hero.step();
      highest = Math.max(highest, hero.y());
    }
    assertThat(highest).isCloseTo(peak, within(0.005));
    assertThat(ticks).isEqualTo((int) Math.ceil(2 * speed / G * 600));
    assertThat(hero.y()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 84, 90})
  void aJumpWithinCoyoteTimeReplacesTheFallAndKeepsTheRun(int ticks) {
    CharacterController hero = offTheEdge(hero());
    IntStream.range(0, ticks).forEach(tick -> hero.step());
    assertThat(hero.isGrounded()).isFalse();
    assertThat(hero.jump(7)).isTrue();
    assertThat(List.of(hero.vx(), hero.vy())).containsExactly(2.0, 7.0);
    assertThat(hero.jump(7)).as("the allowance is used up").isFalse();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.150001, 0.16})
  void aJumpAfterCoyoteTimeChangesNothing(double seconds) {
    CharacterController hero = offTheEdge(hero());
    hero.step(seconds);
    assertThat(hero.jump(7)).isFalse();
    assertThat(hero.vy()).isCloseTo(-G * seconds, EXACT);
  }

  @Test
  void aSecondJumpNeedsALanding() {
    CharacterController hero = hero().build();
    hero.jump(7);
    hero.step();
    assertThat(hero.jump(7)).isFalse();
    hero.step(14 / G - 1.0 / 600);
    assertThat(hero.jump(7)).as("at the very instant of landing").isTrue();
  }

  @Test
  void airJumpsAreCountedBetweenLandingsAndCoyoteTimeUsesNone() {
    CharacterController hero = offTheEdge(hero().airJumps(1));
    for (int round = 0; round < 2; round++) {
      assertThat(List.of(hero.jump(3), hero.jump(3), hero.jump(3)))
          .containsExactly(true, true, false);
      hero.step(10);
    }
  }

  @Test
  void aNegativeJumpDivesUnclamped() {
    CharacterController hero = offTheEdge(hero());
    hero.jump(-1000);
    assertThat(hero.vy()).isEqualTo(-1000);
    hero.step(1);
    assertThat(hero.jump(-5)).isTrue();
    assertThat(hero.isGrounded()).isTrue();
    assertThat(hero.y()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0.05, 6", "0.1, 6", "0.101, 0"})
  void aBufferedJumpFiresOnLandingIfThatIsNear(double early, double speedAfter) {
    CharacterController hero = hero().gravity(10).jumpBuffer(0.1).build();
    hero.jump(5);
    hero.step(1 - early);
    assertThat(hero.jump(6)).isFalse();
    hero.step(early);
    assertThat(hero.vy()).isCloseTo(speedAfter, EXACT);
  }

  @Test
  void airControlBlendsFromTheSpeedOnLeavingTheGround() {
    CharacterController hero = hero().build();
    hero.move(5);
    hero.jump(10);
    hero.move(-5);
    hero.step(1);
    assertThat(hero.x()).isCloseTo(5 + 0.3 * (-5 - 5), EXACT);
    hero.move(0);
    assertThat(hero.vx()).isCloseTo(3.5, EXACT);
    hero.step(2);
    assertThat(hero.vx()).isZero();
  }

  @Test
  void aWallJumpNeedsTheAirAndAWallAndStopsOnLanding() {
    CharacterController hero = hero().solid(1.3, 0, 1, 20).build();
    hero.move(2);
    hero.jump(10);
    assertThat(hero.wallJump(8, 4)).as("not there yet").isFalse();
    hero.step(0.6);
    assertThat(List.of(hero.x(), hero.vx())).containsExactly(1.0, 0.0);
    hero.move(0);
    hero.step(0.2);
    assertThat(hero.wallJump(8, 4)).as("contact lasts").isTrue();
    assertThat(List.of(hero.vx(), hero.vy())).containsExactly(-4.0, 8.0);
    hero.step(0.1);
    assertThat(hero.wallJump(8, 4)).as("it has moved away").isFalse();
    hero.step(5);
    assertThat(hero.vx()).isZero();
    hero.move(100);
    hero.step(1);
    assertThat(hero.wallJump(8, 4)).as("on the ground").isFalse();
  }

  @Test
  void aMoveAfterAWallJumpSteersFromThePushAndOutlastsTheLanding() {
    CharacterController hero = hero().solid(-1.3, 0, 1, 20).build();
    hero.jump(5);
    hero.wallJump(5, 4);
    hero.move(1);
    assertThat(hero.vx()).isCloseTo(4 + 0.3 * (1 - 4), EXACT);
    hero.step(5);
    assertThat(hero.vx()).isEqualTo(1);
  }

  @Test
  void aCeilingEndsTheRise() {
    CharacterController hero = hero().gravity(10).solid(-5, 2.8, 10, 0.001).build();
    hero.jump(5);
    hero.step(0.2);
    assertThat(hero.y()).isCloseTo(0.8, EXACT);
    hero.step(0.2);
    assertThat(hero.vy()).isCloseTo(-2, EXACT);
  }

  @Test
  void itStandsWhileAnyOfItIsSupported() {
    assertThat(hero().solid(0, 0, 1, 1).at(1.299, 1).build().isGrounded()).isTrue();
    assertThat(hero().solid(0, 0, 1, 1).at(1.301, 1).build().isGrounded()).isFalse();
  }

  @Test
  void seamsBetweenSolidsCatchNothing() {
    CharacterController walker =
        hero().solid(0, 0, 1, 0.3).solid(1, 0.1, 5, 0.2).at(0.5, 0.3).build();
    walker.move(1);
    walker.step(3);
    assertThat(walker.x()).isCloseTo(3.5, EXACT);
    CharacterController slider = hero().solid(0.3, 0, 1, 4).solid(0.3, 4, 1, 4).at(0, 6).build();
    slider.move(5);
    slider.step(3);
    assertThat(slider.y()).isZero();
  }

  @Test
  void itSlidesUpAWallAndOnOverTheTop() {
    CharacterController hero = hero().solid(0.3, 0, 50, 1).build();
    hero.move(5);
    hero.jump(7);
    hero.step(3);
    assertThat(hero.y()).isEqualTo(1);
  }

  @Test
  void itStartsOnTopOfWhatItIsPutInside() {
    assertThat(hero().solid(-1, 0, 2, 1).solid(-1, 2, 2, 1).at(0, -4).build().y()).isEqualTo(3);
  }

  @Test
  void itFallsWithoutGroundAndHoversWithoutGravity() {
    CharacterController falling = hero().noGround().build();
    CharacterController hovering = hero().at(0, 3).gravity(0).build();
    assertThat(falling.jump(5)).as("it never left an edge").isFalse();
    falling.step(2);
    hovering.step(21_600);
    assertThat(falling.y()).isCloseTo(-2 * G, EXACT);
    assertThat(hovering.y()).isEqualTo(3);
  }

  @Test
  void badNumbersAreRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> hero().build().move(Double.NaN))
        .withMessage("speed must be a finite number, not NaN");
    assertThatIllegalArgumentException().isThrownBy(() -> hero().build().step(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> hero().solid(0, 0, 0, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> hero().airControl(1.5));
  }
}
