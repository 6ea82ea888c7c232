package dev.toonreel.puppet.move;

import static dev.toonreel.puppet.move.Moves.DOG;
import static dev.toonreel.puppet.move.Moves.PERSON;
import static dev.toonreel.puppet.move.Moves.at;
import static dev.toonreel.puppet.move.Moves.builtIn;
import static dev.toonreel.puppet.move.Moves.faults;
import static dev.toonreel.puppet.move.Moves.script;
import static dev.toonreel.puppet.move.Moves.take;
import static dev.toonreel.puppet.move.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      glide head 16 over 1 s (linear) @ 0.25 @ 4
      glide head 16 over 1 s (in) @ 0.25 @ 1
      glide head 16 over 1 s (out) @ 0.25 @ 7
      glide head 16 over 1 s @ 0.25 @ 2.5
      glide head 10 over 1 s (back) @ 0.58 @ 11
      glide head 16 over 2.75 s (bounce) @ 1.5 @ 12
      glide head 16 over 1 s (elastic) @ 0.075 @ 16
      wait 0.1 s;wait 0.2 s;set head 5 @ 0.3 @ 5
      repeat (3):;  wait (1/3) s;set head 5 @ 1 @ 5
      glide head 10 over 1 s (linear)|wait 0.5 s;glide head -5 over 0.25 s (linear) @ 0.625 @ 0
      glide head 10 over 1 s (linear)|wait 0.5 s;glide head -5 over 0.25 s (linear) @ 0.9 @ -5
      glide head 10, tail 1 over 1 s (linear)|wait 0.5 s;set tail 0 @ 0.75 @ 7.5
      set head 4|glide head 8 over 1 s (linear) @ 0.5 @ 6
      sin wave on head, w 0, amp 0, offset 3;wait 1 s;glide head 10 over 1 s (linear) @ 1.5 @ 8
      wait 0.1 s;sin wave on head, every 1 s, amp 2 @ 0.35 @ 2
      abssin wave on head, every 1 s, amp 2 @ 1.5 @ 2
      sin wave on head, w 1, amp 2, phase 30 @ 0 @ 1
      forever:;  sin wave on head, every 4 s, amp 2;  wait 0.3 s @ 1 @ 2
      repeat (9):;  sin wave on head, every 4 s, amp 2;  wait 0.3 s @ 1 @ 2
      sin wave on head, every 4 s, amp 2;sin wave on head, every 4 s, amp 2 @ 1 @ 4
      forever:;  glide head 8 over 0.1 s (linear);  glide head -8 over 0.2 s (linear) @ 21000.025 @ -4
      forever:;  glide head 8 over 1 s (linear);  set head 2 @ 2.5 @ 5
      set head 1;sin wave on head, w 0, amp 0, offset 4;wait 1 s @ 1.1 @ 3
      set head 1;sin wave on head, w 0, amp 0, offset 4;wait 1 s @ 9 @ 1
      if (0):;  set head 1;else if (1):;  set head 2;else:;  set head 3 @ 0 @ 2
      """)
  void theHeadIsWhereTheFormulasSay(String lines, double time, double head) {
    assertThat(at(take(lines), time, "head")).isCloseTo(head, within(1e-4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      1 + 2 * 3 - 4 / 8 @ 6.5
      10 - 4 - 3 @ 3
      -7 % 4 @ -3
      2 * -(1 + 2) @ -6
      (1 < 2) + (2 <= 2) + (1 > 2) + (1 >= 2) + (1 == 1) + (1 != 1) @ 3
      1 or 0 and 0 @ 1
      not 1 == 2 @ 1
      0 and 1/0 @ 0
      sin(pi/6) + cos(pi) + tan(pi/4) @ 0.5
      abs(-2) + min(3, 1, 2) + max(3, 4) + sqrt(9) @ 10
      floor(-1.5) + round(2.5) @ 1
      """)
  void expressionsAreArithmetic(String expression, double value) {
    assertThat(at(take("set head (" + expression + ")"), 0, "head"))
        .isCloseTo(value, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      wait 1 s|wait 2 s @ 2
      sin wave on head, w 1, amp 1;wait 1 s @ 1
      wait 1 s;sin wave on head, w 1, amp 1 @ Infinity
      wait 1 s;sin wave on left ear, w 1, amp 1 @ Infinity
      wait 1 s;sin wave on head, w 1, amp 1|wait 2 s @ 2
      wait 0.1 s;wait 0.2 s|wait 0.3 s;sin wave on head, w 1, amp 1 @ Infinity
      repeat (2):;  wait 1 s;  sin wave on head, w 1, amp 1 @ 2
      if (0):;  forever:;    wait 1 s @ 0
      repeat (1e12):;  forever:;    wait 1 s @ Infinity
      repeat (0.3 / 0.1):;  wait 1 s @ 3
      """)
  void lengthAndEndlessness(String lines, double seconds) {
    assertThat(take(lines).duration()).isEqualTo(seconds);
    assertThat(take(lines).endless()).isEqualTo(Double.isInfinite(seconds));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      set head (1 / 0) @ division-by-zero @ 2 @ 15
      set left ear (1 % 0) @ division-by-zero @ 2 @ 19
      set head (sqrt(-1)) @ not-a-number @ 2 @ 13
      set head (1e300 * 1e300) @ not-a-number @ 2 @ 19
      set head 1e300 @ out-of-range @ 2 @ 12
      wait -1 s @ out-of-range @ 2 @ 8
      repeat (-1):;  wait 1 s @ out-of-range @ 2 @ 11
      sin wave on head, every 0 s, amp 1 @ out-of-range @ 2 @ 27
      wait 1 s;forever:;  set head 1 @ timeless-forever @ 3 @ 3
      forever:;  wait 0.00001 s @ limit @ 2 @ 3
      repeat (1e18):;  repeat (1e18):;    set head 1 @ limit @ 2 @ 3
      repeat (7):;  wait 3600 s @ limit @ 2 @ 3
      wait 1e300 s @ limit @ 2 @ 3
      """)
  void faultsAreFoundWhenBinding(String lines, String code, int line, int column) {
    Move move = text(script(lines));
    assertThat(faults(() -> take(move, DOG)))
        .extracting(Diagnostic::code, Diagnostic::line, Diagnostic::column)
        .containsExactly(tuple(code, line, column));
  }

  @Test
  void withBeatsTheBodyWhichBeatsTheDefaults() {
    Move move = text("settings: a = 1, b = 1, c = 1\n" + script("set head (100*A + 10*b + c)"));
    Take take =
        Take.of(
            move,
            DOG,
            Map.of("b", 2.0, "c", 2.0, "other", 9.0),
            Map.of("C", 3.0),
            1,
            new Diagnostics());
    assertThat(at(take, 0, "head")).isEqualTo(123);
  }

  @Test
  void speedScalesEveryTime() {
    Move move = text(script("phase a;glide head 8 over 1 s (linear);phase b;forever:;  wait 3 s"));
    Take take = Take.of(move, DOG, Map.of(), Map.of(), 2, new Diagnostics());
    assertThat(at(take, 0.25, "head")).isEqualTo(4);
    assertThat(take.period()).hasValue(1.5);
    assertThat(take.phases())
        .containsExactly(
            new Take.Phase("a", 0, 0.5), new Take.Phase("b", 0.5, Double.POSITIVE_INFINITY));
  }

  @Test
  void onlyAnUnknownChannelWarns() {
    Diagnostics found = new Diagnostics();
    Take take =
        Take.of(
            text(script("set tail 1, left amr 2, head 3")), PERSON, Map.of(), Map.of(), 1, found);
    assertThat(take.driven()).containsExactly("head");
    assertThat(found.list())
        .extracting(Diagnostic::isError, Diagnostic::column, Diagnostic::fix)
        .containsExactly(tuple(false, 15, "did you mean \"left arm\"?"));
  }

  @Test
  void wavesHaveAPeriodOnlyIfItIsShort() {
    assertThat(
            take("sin wave on head, every 2 s, amp 1;abssin wave on dy, every 3 s, amp 1")
                .period()
                .orElseThrow())
        .isCloseTo(6, within(1e-9));
    assertThat(take(builtIn("sway"), DOG).period()).isEmpty();
  }

  @Test
  void loopingTakesTheNearestPaceThatFits() {
    Take looped = take(builtIn("sway"), DOG).looped(6);
    assertThat(looped.leadIn()).isZero();
    assertThat(at(looped, 1.5, "rot")).as("one rock for 1.15").isCloseTo(1.4, within(1e-9));
    assertThat(at(looped, 0.75, "dy")).as("four bobs for 4.2").isCloseTo(-12, within(1e-9));
  }

  @Property(seed = "7", tries = 60)
  void aLoopedTakeRepeatsAfterItsLeadIn(@ForAll long seed) {
    Random random = new Random(seed);
    String lines =
        "glide tail 9 over %s s;forever:;  glide head 10 over %s s;  sin wave on dy, every %s s, amp 4;  glide head -4, tail 0 over %s s|forever:;  glide head 3, dx 2 over %s s (in);  glide dx 0 over %s s";
    double seconds = 1 + 5 * random.nextDouble();
    Take looped =
        take(lines.formatted(random.doubles(6, 0.1, 2).boxed().toArray())).looped(seconds);
    random
        .doubles(10, 0, seconds)
        .map(time -> time + looped.leadIn())
        .forEach(
            time ->
                assertThat(looped.poseAt(time + seconds))
                    .containsExactly(looped.poseAt(time), within(1e-4)));
  }

  /**
   * The expected pose comes from stepping through every millisecond, which the player never does.
   */
  @Property(seed = "11", tries = 60)
  void scriptsThatShareAChannelAgreeWithStepping(@ForAll long seed) {
    Random random = new Random(seed);
    int[] lengths = random.ints(3, 1, 90).toArray();
    int[] targets = random.ints(3, -50, 50).toArray();
    Take take =
        take(
            IntStream.range(0, 3)
                .mapToObj(
                    i -> "forever:;  glide head " + targets[i] + " over " + lengths[i] + " ms (in)")
                .collect(Collectors.joining("|")));
    double from = 0;
    int owner = 0;
    int since = 0;
    for (int now = 0; now < 600; now++) {
      double head =
          from + (targets[owner] - from) * Math.pow((double) (now - since) / lengths[owner], 2);
      assertThat(at(take, now / 1000.0, "head")).isCloseTo(head, within(1e-8));
      for (int i = 0; i < 3; i++) {
        if (now % lengths[i] == 0) {
          from = head;
          owner = i;
          since = now;
        }
      }
    }
  }
}
