package dev.toonreel.audio;

import static dev.toonreel.audio.Audio.AT;
import static dev.toonreel.audio.Audio.RATE;
import static dev.toonreel.audio.Audio.left;
import static dev.toonreel.audio.Audio.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EspeakTest {
  @TempDir Path folder;
  private final Sounds sounds = new Sounds(new Inputs());

  private Utterance say(String text, String voice) {
    return sounds.speak(text, sounds.voice("espeak:" + voice, AT), 1.5, Location.CALL);
  }

  private static void assumeInstalled() {
    Voiced.assumeInstalled("espeak-ng");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-w", "../en", "gmw/en", "en f3", "en;fr", "en+"})
  void aNameThatIsNoVoiceIsRefused(String name) {
    assertThat(refusal(() -> sounds.voice("espeak:" + name, AT)).code()).isEqualTo("bad-voice");
  }

  @ParameterizedTest
  @CsvSource({"en-gb, en", "no, nb", "fr-fr, fr", "es-mx, es-419"})
  void aVariantWorksAfterEveryNameOfALanguage(String name, String other) {
    assumeInstalled();
    float[] varied = left(say("Good morning", name + "+f3").clip().orElseThrow());
    assertThat(varied)
        .isEqualTo(left(say("Good morning", other + "+f3").clip().orElseThrow()))
        .isNotEqualTo(left(say("Good morning", name).clip().orElseThrow()));
  }

  @Test
  void aMissingVoiceOrVariantIsNotQuietlyReplaced() {
    assumeInstalled();
    assertThat(refusal(() -> say("Hi", "en-uss")).fix()).contains("en-us");
    assertThat(refusal(() -> say("Hi", "en+nope")).code()).isEqualTo("unknown-espeak-variant");
    assertThat(left(say("Hi", "EN+F3").clip().orElseThrow()))
        .isNotEqualTo(left(say("Hi", "en").clip().orElseThrow()));
  }

  @Test
  void aLineSoundsAsTheProgramItselfWritesIt() throws Exception {
    assumeInstalled();
    Path file = folder.resolve("line.wav");
    assertThat(
            new ProcessBuilder("espeak-ng", "-v", "fr", "-w", file.toString(), "Où est le café")
                .start()
                .waitFor())
        .isZero();
    byte[] bytes = Files.readAllBytes(file);
    ShortBuffer theirs =
        ByteBuffer.wrap(bytes, 44, bytes.length - 44)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asShortBuffer();
    Utterance line = say("Où est le café", "fr");
    assertThat(line.duration()).isCloseTo(theirs.limit() / 22_050.0, within(1.0 / RATE));
    float[] ours = left(line.clip().orElseThrow());
    float[] byFfmpeg = left(sounds.clip(file, AT));
    for (int i = 100; i < ours.length - 100; i += 13) {
      assertThat(ours[i]).isCloseTo(byFfmpeg[i], within(0.02f));
    }
    assertThat(MouthTest.frames(line, 24)).matches("X*[A-F].*X+");
  }

  @Test
  void textIsNeverAnOptionOrMarkup() {
    assumeInstalled();
    assertThat(say("--version", "en").duration()).isBetween(0.4, 2.0);
    assertThat(say("a <break time=\"30s\"/> b", "en").duration()).isLessThan(10);
    assertThat(say("[[h@loU]]", "en").duration()).isEqualTo(say("[ [h@loU]]", "en").duration());
    assertThat(say("\u000180S hello", "en").duration())
        .isEqualTo(say(" 80S hello", "en").duration());
    assertThat(MouthTest.frames(say("", "en"), 24)).matches("X+");
  }
}
