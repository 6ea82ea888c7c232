package dev.toonreel.puppet.move;

import static dev.toonreel.puppet.move.Moves.DOG;
import static dev.toonreel.puppet.move.Moves.builtIn;
import static dev.toonreel.puppet.move.Moves.take;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.puppet.rig.View;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixerTest {
  private static final int HEAD = DOG.indexOf("head");
  private static final Take STEADY_WAVE = take("sin wave on head, w 0, amp 0, offset 8");
  private static final Take OTHER = take("glide tail 1 over 1 s");

  private final Mixer mixer = new Mixer(DOG);

  private void assertHead(double time, double expected) {
    assertThat(mixer.sample(time).channels()[HEAD])
        .as("at %s s", time)
        .isCloseTo(expected, within(1e-6));
  }

  @Test
  void aGlideStartsFromThePoseThatItFinds() {
    mixer.play("base", take("set head 20"), 0, 0.2);
    mixer.play("base", take("wait 1 s;glide head 30 over 1 s (linear)"), 1, 0.2);
    assertHead(1.9, 20);
    assertHead(2.5, 25);
  }

  @Test
  void channelsThatTheTakenBranchesLeaveReturnToRest() {
    mixer.play("base", take("set head 20"), 0, 0.2);
    mixer.play("base", take("if (0):;  set head 1;wait 1 s"), 1, 0.2);
    assertHead(1, 20);
    assertHead(1.1, 10);
    assertHead(1.2, 0);
  }

  @Test
  void wavesCrossFadeAndTheOldOneSwingsOn() {
    mixer.play("base", take("sin wave on head, w 1, amp 10"), 0, 0.2);
    mixer.play("base", STEADY_WAVE, 1, 2);
    assertHead(2, 5 * Math.sin(2) + 4);
    assertHead(3, 8);
  }

  @Test
  void aReplacedMoveStartsNoMoreWaves() {
    mixer.play("base", take("wait 1.1 s;sin wave on head, w 0, amp 0, offset 8"), 0, 0.2);
    mixer.play("base", OTHER, 1, 1);
    assertHead(1.2, 0);
  }

  @ParameterizedTest
  @CsvSource({"0, 0.2", "1, 0"})
  void timeZeroAndBlendZeroStartFromRestAtFullStrength(double time, double blend) {
    mixer.play("base", take("set head 20"), 0, 0.2);
    mixer.play(
        "base", take("sin wave on head, w 0, amp 0, offset 8;glide head 2 over 1 s"), time, blend);
    assertHead(time, 8);
  }

  @Test
  void anIdleMoveOfNoLengthBetweenTwoMovesChangesNothing() {
    mixer.play("base", take("glide head 20 over 1 s"), 0, 0.2);
    mixer.play("base", STEADY_WAVE, 1, 0.2);
    mixer.play("base", take("glide head 30 over 1 s (linear)"), 1, 0.2);
    assertHead(1.1, 21);
  }

  @Test
  void layersAddUpAndAreReleasedAlone() {
    mixer.play("base", take("phase up;set head 20"), 0, 0.2);
    mixer.play("top", take("show the side view;phase other;set head 4"), 0, 0.2);
    assertHead(0.5, 24);
    assertThat(mixer.sample(0.5))
        .extracting(Sample::view, Sample::phase)
        .containsExactly(View.SIDE, "up");
    mixer.release("top", 1, 0.2);
    assertHead(1.1, 22);
    assertThat(mixer.sample(1.1).view()).isNull();
  }

  @Test
  void aFinishedMoveKeepsItsPoseWhileItsWavesFade() {
    mixer.play(
        "base", take("sin wave on head, w 0, amp 0, offset 8;glide head 20 over 0.3 s"), 0.4, 0);
    mixer.freeze("base", 0.4 + 0.3);
    assertHead(0.7, 28);
    assertHead(0.8, 24);
    assertHead(60, 20);
    assertThat(mixer.sample(60).move()).isNull();
  }

  @Test
  void aMoveThatIsCutShortStaysAsItWas() {
    mixer.play("base", take("sin wave on head, w 1, amp 8;glide head 20 over 2 s"), 0, 0.2);
    mixer.freeze("base", 1);
    assertHead(60, 10 + 8 * Math.sin(1));
    mixer.play("base", OTHER, 61, 0.2);
    assertHead(61.1, 5 + 4 * Math.sin(1));
  }

  @Test
  void aClockPacesTheTakeButNotTheBlend() {
    mixer.play(
        "base",
        take("sin wave on head, w 0, amp 0, offset 8;glide head 100 over 1 s (linear)"),
        1,
        0.2,
        seconds -> seconds / 10);
    assertHead(1.2, 10);
  }

  @Property(seed = "3", tries = 100)
  void noChangeOfMovesMakesAJump(@ForAll long seed) {
    List<Take> takes =
        List.of(
            take(builtIn("sway"), DOG),
            take(builtIn("cycle_jump_fours"), DOG),
            STEADY_WAVE,
            take("sin wave on tail, w 9, amp 30, offset 9;glide head 40 over 0.1 s (back)"));
    Random random = new Random(seed);
    Mixer played = new Mixer(DOG);
    double time = 0;
    for (int i = 0; i < 60; i++) {
      time += i > 0 && random.nextInt(5) == 0 ? 0 : 0.001 + Math.pow(random.nextDouble(), 4);
      double[] before = played.sample(time).channels();
      String layer = random.nextInt(4) == 0 ? "top" : "base";
      double blend = 0.05 + random.nextDouble();
      switch (random.nextInt(12)) {
        case 0 -> played.release(layer, time, blend);
        case 1 -> played.freeze(layer, time);
        default -> played.play(layer, takes.get(random.nextInt(takes.size())), time, blend);
      }
      assertThat(played.sample(time).channels()).containsExactly(before, within(1e-9));
      assertThat(played.sample(time + 1e-8).channels()).containsExactly(before, within(1e-3));
    }
  }
}
