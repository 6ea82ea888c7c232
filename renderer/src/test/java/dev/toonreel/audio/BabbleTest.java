package dev.toonreel.audio;

import static dev.toonreel.audio.Audio.AT;
import static dev.toonreel.audio.Audio.RATE;
import static dev.toonreel.audio.Audio.left;
import static dev.toonreel.audio.Audio.peak;
import static dev.toonreel.audio.Audio.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.audio.lips.Rhythm;
import dev.toonreel.audio.lips.Syllables;
import dev.toonreel.audio.lips.TimedSyllable;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.audio.speech.Voice;
import dev.toonreel.source.Inputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BabbleTest {
  private static Utterance say(String text, double pitch, long seed, double seconds) {
    return new Sounds(new Inputs()).speak(text, new Voice.Babble(pitch, seed), seconds, AT);
  }

  private static float[] hear(String text, double pitch, long seed) {
    return left(say(text, pitch, seed, Math.max(1.5, text.length() / 15.0)).clip().orElseThrow());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "banana|3",
        "make|1",
        "the little table|5",
        "jumped|1",
        "wanted|2",
        "yesterday|3",
        "don't|1",
        "hmm|1",
        "Canción|2",
        "привет|2",
        "καλημέρα|4",
        "さくら|3",
        "你好世界|4",
        "안녕하세요|5",
        "مرحبا|3",
        "2024|4",
        "...|0",
        "?|1",
        "Hi 👋|1"
      })
  void countsSyllables(String text, int count) {
    assertThat(Syllables.of(text)).hasSize(count);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Morning, Rex!",
        "مرحبا، كيف حالك؟",
        "今日はいい天気ですね。",
        "नमस्ते दुनिया",
        "สวัสดี",
        "שלום",
        "10:30",
        "🎉🐕"
      })
  void speaksAnyScriptSoftlyWithinItsTime(String text) {
    float[] heard = hear(text, 200, 1);
    assertThat(heard).hasSize(3 * RATE / 2);
    assertThat(peak(heard, 0, heard.length)).isBetween(0.1, 0.6);
    assertThat(peak(heard, 0, RATE / 50)).isZero();
    assertThat(peak(heard, heard.length - RATE / 20, heard.length)).isZero();
  }

  @Test
  void hasNoClicks() {
    // Without breath nothing lies above 5.2 kHz. A fourth difference leaves 1/5 of that and
    // less of all below, but makes a step three times as large.
    float[] heard = hear("Mama, we really are all in a lane now!", 180, 3);
    for (int pass = 0; pass < 4; pass++) {
      for (int i = heard.length - 1; i > 0; i--) {
        heard[i] -= heard[i - 1];
      }
    }
    assertThat(peak(heard, 0, heard.length)).isLessThan(0.002);
  }

  @ParameterizedTest
  @ValueSource(doubles = {90, 180, 400})
  void isPitchedPerCharacter(double hertz) {
    assertThat(median(pitches(hear("La la la la la la la la.", hertz, 5), hertz)))
        .isCloseTo(hertz, within(0.1 * hertz));
  }

  @Test
  void questionsRiseStatementsFallAndExclamationsAreLifted() {
    double[] stated = pitches(hear("We are all alone.", 200, 1), 200);
    double[] asked = pitches(hear("We are all alone?", 200, 1), 200);
    assertThat(stated[stated.length - 1]).isLessThan(0.9 * median(stated));
    assertThat(asked[asked.length - 1]).isGreaterThan(1.2 * median(asked));
    assertThat(median(pitches(hear("We are all alone!", 200, 1), 200)))
        .isGreaterThan(1.12 * median(stated));
  }

  @Test
  void pausesAtPunctuationButNotInsideANumber() {
    assertThat(longestPause(hear("No no", 200, 1))).isLessThan(0.05);
    assertThat(longestPause(hear("3.5", 200, 1))).isLessThan(0.05);
    assertThat(longestPause(hear("No, no", 200, 1))).isBetween(0.12, 0.25);
    assertThat(longestPause(hear("No. No", 200, 1))).isBetween(0.25, 0.45);
  }

  @Test
  void theSameVoiceSaysALineAlikeAndAnotherDoesNot() {
    assertThat(Arrays.equals(hear("Good morning", 200, 1), hear("Good morning", 200, 1))).isTrue();
    assertThat(Arrays.equals(hear("Good morning", 200, 1), hear("Good morning", 200, 2))).isFalse();
  }

  @Test
  void denseTextIsThinnedRatherThanGabbled() {
    List<TimedSyllable> beats = Rhythm.fit(Syllables.of("天気".repeat(30)), 4);
    assertThat(beats)
        .hasSizeBetween(20, 36)
        .allMatch(beat -> beat.end() - beat.start() > 0.1 && beat.end() < 4);
  }

  @Property(tries = 150, seed = "7")
  void anyTextInAnyTimeIsPlayable(@ForAll String text, @ForAll long seed) {
    Random random = new Random(seed);
    double seconds = random.nextInt(4) == 0 ? random.nextInt(3) * 0.06 : random.nextDouble();
    Utterance line = say(text, random.nextInt(3000), seed, seconds);
    float[] heard = left(line.clip().orElseThrow());
    assertThat(line.duration()).isEqualTo(seconds);
    assertThat(peak(heard, 0, heard.length)).isBetween(0.0, 0.9);
    assertThat(peak(heard, Math.max(0, heard.length - 1), heard.length)).isZero();
    assertThat(line.emphasis(seconds / 2)).isBetween(0.0, 1.0);
  }

  @Test
  void readsVoicesAsTyped() {
    assertThat(new Sounds(new Inputs()).voice("Babble", AT)).isEqualTo(new Voice.Babble(200, 3));
    assertThat(new Sounds(new Inputs()).voice("NONE", AT)).isEqualTo(new Voice.None());
    assertThat(new Sounds(new Inputs()).voice("eSpeak: en-us+f3", AT))
        .isEqualTo(new Voice.Espeak("en-us+f3", AT));
    assertThat(refusal(() -> new Sounds(new Inputs()).voice("bable", AT)).fix()).contains("babble");
  }

  /** Returns the pitch of each loud 30 ms by autocorrelation, within a sixth or so of a guess. */
  private static double[] pitches(float[] heard, double guess) {
    List<Double> found = new ArrayList<>();
    for (int from = 0; from + 2400 < heard.length; from += 960) {
      if (peak(heard, from, from + 600) > 0.05 && peak(heard, from + 840, from + 1440) > 0.05) {
        int start = from;
        int lag =
            IntStream.range((int) (RATE / guess / 1.65), (int) (RATE / guess * 1.3))
                .boxed()
                .max(Comparator.comparingDouble(each -> likeness(heard, start, each)))
                .orElseThrow();
        found.add((double) RATE / lag);
      }
    }
    return found.stream().mapToDouble(Double::doubleValue).toArray();
  }

  private static double likeness(float[] heard, int from, int lag) {
    double sum = 0;
    double power = 0;
    for (int i = from; i < from + 960; i += 4) {
      sum += heard[i] * heard[i + lag];
      power += heard[i + lag] * heard[i + lag];
    }
    return sum / Math.sqrt(power);
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static double longestPause(float[] heard) {
    int[] loud = IntStream.range(0, heard.length).filter(i -> Math.abs(heard[i]) > 0.005).toArray();
    return IntStream.range(1, loud.length).map(i -> loud[i] - loud[i - 1]).max().orElseThrow()
        / (double) RATE;
  }
}
