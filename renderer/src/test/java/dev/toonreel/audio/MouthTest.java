package dev.toonreel.audio;

import static dev.toonreel.audio.Audio.AT;
import static dev.toonreel.audio.Audio.RATE;
import static dev.toonreel.audio.Audio.clip;
import static dev.toonreel.audio.Audio.sine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.lips.Word;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.audio.speech.Voice;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MouthTest {
  private final Inputs inputs = new Inputs();
  private final Sounds sounds = new Sounds(inputs);

  private Utterance mime(String text) {
    return sounds.speak(text, new Voice.None(), Math.max(1.5, text.length() / 15.0), AT);
  }

  /** Returns a letter for each frame. */
  static String frames(Utterance line, int fps) {
    return IntStream.range(0, (int) Math.ceil(line.duration() * fps))
        .mapToObj(k -> line.mouthAt((double) k / fps).name())
        .collect(Collectors.joining());
  }

  @Test
  void withNoVoiceTheMouthStillFollowsTheLetters() {
    assertThat(mime("Mama").clip()).isEmpty();
    assertThat(frames(mime("Mama"), 24)).matches("X*A+D+A+D+C*X+");
    assertThat(frames(mime("Boo, Tom."), 24)).matches("X*A+F+X+B+E+A+X+");
    assertThat(frames(mime("..."), 24)).matches("X+");
  }

  @Test
  void theMouthShutsWhereANoisyRecordingPauses() {
    Random hiss = new Random(1);
    Clip clip =
        clip(
            3 * RATE,
            n -> {
              double t = (double) n / RATE;
              boolean speaking = (t > 0.5 && t < 1) || (t > 2 && t < 2.5);
              return (speaking ? 0.1 * sine(150, n) : 0) + 0.006 * hiss.nextGaussian();
            });
    assertThat(frames(sounds.recorded("Mama, booboo", clip, AT), 10))
        .matches("X{5}[ACD]{5}.X{9}[AF]{5}.X{4}");
    assertThat(frames(sounds.recorded("", clip, AT), 10)).matches("X{5}[A-F]{5}.X{9}[A-F]{5}.X{4}");
  }

  @Test
  void theLipsCloseInTheDipsOfARecording() {
    Clip fourSwells = clip(RATE, n -> (0.05 + 0.3 * Math.abs(sine(2, n))) * sine(150, n));
    Utterance line = sounds.recorded("mamamama", fourSwells, AT);
    for (double dip : new double[] {0.25, 0.5, 0.75}) {
      assertThat(line.mouthAt(dip)).isEqualTo(Mouth.A);
      assertThat(line.mouthAt(dip + 0.11)).isEqualTo(Mouth.D);
    }
  }

  @Test
  void aSilentRecordingKeepsTheMouthShutAndWarns() {
    assertThat(frames(sounds.recorded("Hello", clip(RATE, n -> 0), AT), 24)).matches("X+");
    assertThat(inputs.diagnostics().list())
        .extracting(Diagnostic::code)
        .containsExactly("silent-audio");
  }

  @Property(tries = 100, seed = "11")
  void shapesLastTwoFramesAndEmphasisIsSmooth(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> words =
        List.of(
            "a", "I", "problem", "WOW", "yes,", "no.", "why?", "see", "him!", "今日は", "مرحبا", "42");
    String text =
        random
            .ints(1 + random.nextInt(20), 0, words.size())
            .mapToObj(words::get)
            .collect(Collectors.joining(" "));
    Utterance line = mime(text);
    assertThat(frames(line, 24).replaceAll("^X+|X+$", "")).matches("((.)\\2+)+");
    for (double t = -0.1; t < line.duration() + 0.1; t += 0.01) {
      assertThat(line.emphasis(t))
          .isBetween(0.0, 1.0)
          .isCloseTo(line.emphasis(t + 0.01), within(0.1));
    }
    assertThat(line.emphasis(1e-4) + line.emphasis(line.duration() - 1e-4)).isLessThan(1e-4);
  }

  @Test
  void emphasisPeaksOnTheShoutedWord() {
    Utterance line = mime("it is so, BOOM, it is so");
    double peak =
        IntStream.range(0, 160)
                .boxed()
                .max(Comparator.comparingDouble(k -> line.emphasis(k / 100.0)))
                .orElseThrow()
            / 100.0;
    assertThat(line.emphasis(peak)).isGreaterThan(0.99);
    assertThat(line.mouthAt(peak)).isEqualTo(Mouth.F);
  }

  @Test
  void wordsComeAsTypedAndInOrder() {
    String text = "“Well—it's $3.50,” said Zoë... 你好 🍎 NOW!";
    List<Word> words = sounds.speak(text, new Voice.None(), 4, AT).words();
    assertThat(words)
        .extracting(Word::text)
        .containsExactly("Well", "it's", "$3.50", "said", "Zoë", "你", "好", "NOW");
    double before = 0;
    for (Word word : words) {
      assertThat(text.substring(word.offset())).startsWith(word.text());
      assertThat(word.start()).isGreaterThanOrEqualTo(before).isLessThan(word.end());
      before = word.end();
    }
    assertThat(before).isBetween(2.0, 4.0);
    assertThat(words.get(1).stress()).isZero();
    assertThat(words.get(7).stress()).isOne();
  }
}
