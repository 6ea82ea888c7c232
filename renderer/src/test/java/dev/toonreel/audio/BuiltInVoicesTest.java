package dev.toonreel.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.toonreel.Toonreel;
import dev.toonreel.audio.lips.Word;
import dev.toonreel.audio.speech.StockVoice;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.source.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInVoicesTest {
  private static final String LINE = "We all know where the yellow one is";

  @TempDir Path folder;

  private Voiced load(String yaml) throws IOException {
    return Voiced.of(new Toonreel().withoutCache(), folder, yaml);
  }

  private Voiced say(String actor, String... lines) throws IOException {
    return load(
        "cast: {a: {"
            + actor
            + "}}\nscript:\n"
            + Stream.of(lines)
                .map(line -> "- {who: a, " + line + "}\n")
                .collect(Collectors.joining()));
  }

  private static double pitch(float[] sound) {
    return Voiced.median(Voiced.pitches(sound));
  }

  private static double power(float[] sound) {
    return IntStream.range(0, sound.length)
        .mapToDouble(i -> sound[i] * sound[i])
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @EnumSource(StockVoice.class)
  void everyVoiceSpeaksWithoutDeadAirOrClipping(StockVoice voice) throws IOException {
    Voiced film = say("voice: " + voice.id(), "say: " + LINE);
    float[] sound = film.sound(0);
    assertThat(film.warnings()).isEmpty();
    assertThat(Audio.peak(sound, 0, sound.length)).isBetween(0.1, 0.95);
    assertThat(Audio.peak(sound, 0, Audio.RATE / 6)).isGreaterThan(0.02);
    assertThat(Audio.peak(sound, sound.length - Audio.RATE / 4, sound.length)).isGreaterThan(0.005);
    assertThat(sound).isEqualTo(say("voice: " + voice.id(), "say: " + LINE).sound(0));
  }

  @ParameterizedTest
  @ValueSource(ints = {90, 150, 260})
  void pitchIsInHertz(int hertz) throws IOException {
    assertThat(pitch(say("voice: woman, pitch: " + hertz, "say: " + LINE).sound(0)))
        .isCloseTo(hertz, withinPercentage(7));
  }

  @Test
  void paceDividesTheLength() throws IOException {
    List<Utterance> lines =
        say("voice: man, pace: 0.5", "say: " + LINE, "pace: 1, say: " + LINE).lines();
    assertThat(lines.get(0).duration() / lines.get(1).duration()).isCloseTo(2, within(0.1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "woman", "auto:man"})
  void aCastOfSixIsToldApart(String voice) throws IOException {
    List<String> ids = List.of("ann", "bo", "cy", "di", "ed", "flo");
    Voiced film =
        load(
            "voice: "
                + voice
                + "\ncast: {"
                + String.join(": person, ", ids)
                + ": person}\nscript:\n"
                + ids.stream()
                    .map(id -> "- {who: " + id + ", say: " + LINE + "}\n")
                    .collect(Collectors.joining()));
    double[] pitches =
        IntStream.range(0, 6).mapToDouble(i -> pitch(film.sound(i))).sorted().toArray();
    assertThat(
            IntStream.range(1, 6).mapToDouble(i -> pitches[i] / pitches[i - 1]).min().orElseThrow())
        .isGreaterThan(1.07);
  }

  @ParameterizedTest
  @ValueSource(strings = {"You are going home", "Ready", "Is this your cat", "Where are you going"})
  void aQuestionRisesWhereAStatementFalls(String words) throws IOException {
    Voiced film = say("voice: woman", "say: '" + words + ".'", "say: '" + words + "?'");
    double[] told = Voiced.pitches(film.sound(0));
    double[] asked = Voiced.pitches(film.sound(1));
    assertThat(told[told.length - 1]).isLessThan(Voiced.median(told));
    assertThat(asked[asked.length - 1]).isGreaterThan(1.15 * 190);
  }

  @Test
  void aMoodColoursPitchPaceAndLevel() throws IOException {
    Voiced film = say("voice: woman", "mood: sad, say: " + LINE, "mood: happy, say: " + LINE);
    assertThat(pitch(film.sound(1))).isGreaterThan(1.1 * pitch(film.sound(0)));
    assertThat(film.sound(0).length).isGreaterThan((int) (1.1 * film.sound(1).length));
    assertThat(power(film.sound(1))).isGreaterThan(2 * power(film.sound(0)));
  }

  @Test
  void wordsAreAsTypedAndPronounceChangesOnlyTheirSound() throws IOException {
    Voiced film =
        load(
            "voice: man\npronounce: {Nguyen: win}\ncast: {a: person}\nscript: [{who: a, say: 'Pay Nguyen $5 million'}, {who: a, say: Pay win five million dollars}]");
    assertThat(film.lines().get(0).words())
        .extracting(Word::text)
        .containsExactly("Pay", "Nguyen", "$5", "million");
    assertThat(film.lines().get(0).words())
        .allMatch(word -> word.end() > word.start() && word.stress() > 0);
    assertThat(film.lines().get(0).duration()).isEqualTo(film.lines().get(1).duration());
  }

  @Test
  void theLipsCloseOnMBAndPAlone() throws IOException {
    List<Utterance> lines =
        say("voice: woman", "say: A map of a big happy farm", "say: She sees the old cat dance")
            .lines();
    assertThat(MouthTest.frames(lines.get(0), 24)).matches("([^A]+A+){5}[^A]*");
    assertThat(MouthTest.frames(lines.get(1), 24)).doesNotContain("A");
  }

  @ParameterizedTest
  @ValueSource(strings = {"你好世界", "🎉🎉", "It is called 寿司 here"})
  void whatCannotBeSaidGetsAWarningAndASound(String text) throws IOException {
    Voiced film =
        load(
            "language: en\nspeech: none\nvoice: auto\ncast: {a: person}\nscript: [{who: a, say: "
                + text
                + "}]");
    assertThat(film.warnings()).containsExactly("unsayable");
    assertThat(power(film.sound(0))).isGreaterThan(1e-4);
  }

  @Test
  void anotherLanguageGoesToEspeakAndOneThatItLacksIsBabbled() throws IOException {
    Voiced.assumeInstalled("espeak-ng");
    Voiced guessed = say("voice: auto", "say: 'Hola, buenos días. Yo no tengo la llave.'");
    assertThat(guessed.sound(0))
        .isEqualTo(
            say("voice: auto, language: Español", "say: 'Hola, buenos días. Yo no tengo la llave.'")
                .sound(0))
        .isNotEqualTo(
            say("voice: auto, language: en", "say: 'Hola, buenos días. Yo no tengo la llave.'")
                .sound(0));
    assertThat(guessed.warnings()).isEmpty();
    assertThat(say("voice: auto", "language: zu, say: Sawubona").warnings())
        .containsExactly("no-voice");
  }

  @Test
  void aWarmCacheSoundsAsAnEmptyOne() throws IOException {
    String scene = "voice: girl\ncast: {a: kid}\nscript: [{who: a, say: Good morning}]";
    Toonreel cached = new Toonreel().withCache(folder.resolve("cache"));
    assertThat(Voiced.of(cached, folder, scene).sound(0))
        .isEqualTo(Voiced.of(cached, folder, scene).sound(0))
        .isEqualTo(load(scene).sound(0));
    assertThat(folder.resolve("cache/speech").toFile().list()).hasSize(1);
  }

  @Test
  void aFileIsNoCache() throws IOException {
    Path file = Files.writeString(folder.resolve("notes.txt"), "mine");
    assertThatThrownBy(() -> new Toonreel().withCache(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("is a file, not a folder");
  }
}
