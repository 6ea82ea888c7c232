package dev.toonreel.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.Toonreel;
import dev.toonreel.audio.lips.Word;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class EnginesTest {
  private static final String CAST =
      "cast: {a: {voice: 'auto:old_woman'}, b: {voice: 'fake:man'}, c: {voice: robot}}\n";

  @TempDir Path folder;

  /** A stand-in logs its voice and text, and gives a second of tone between two of silence. */
  @BeforeEach
  void writeStandIn() throws IOException {
    Audio.wav(
        folder.resolve("tone.wav"),
        16_000,
        1,
        48_000,
        n -> n / 16_000 == 1 ? 0.5 * Math.sin(n / 10.0) : 0);
    Files.writeString(
        folder.resolve("say.sh"),
        "text=$(cat)\nprintf '%s %s\\n' \"$1\" \"$text\" >> log\ncp tone.wav \"$2\"\n");
  }

  private Toonreel with(String keys) throws IOException {
    return new Toonreel()
        .withCache(folder.resolve("cache"))
        .withEngines(
            Files.writeString(
                folder.resolve("engines.yaml"),
                "fake: {voices: {woman: amy, man: ryan, es-woman: eva}, " + keys + "}"));
  }

  private Toonreel standIn() throws IOException {
    return with("command: [sh, say.sh, '${voice}', '${output}']").withEngine("fake");
  }

  private List<String> log() throws IOException {
    return Files.readAllLines(folder.resolve("log"));
  }

  @Test
  void linesGoToTheirVoicesAsPlainTextAndLoseTheirDeadAir() throws IOException {
    Voiced film =
        Voiced.of(
            standIn(),
            folder,
            CAST
                + """
        pronounce: {Nguyen: win}
        language: en
        script:
        - {who: a, say: Hello Nguyen}
        - {who: a, say: Hola, language: es-MX}
        - {who: b, say: "--help; $(touch x) `id`"}
        - {who: c, say: I stay built in}
        """);
    assertThat(log())
        .containsExactlyInAnyOrder("amy Hello win", "eva Hola", "ryan --help; $(touch x) `id`");
    assertThat(film.lines().get(0).duration()).isCloseTo(1.1, within(0.08));
    assertThat(film.lines().get(0).words())
        .extracting(Word::text)
        .containsExactly("Hello", "Nguyen");
  }

  @Test
  void aSecondRunSpeaksOnlyWhatWasEdited() throws IOException {
    String scene = CAST + "script: [{who: a, say: One}, {who: b, say: Two}, {who: b, say: Two}]";
    assertThat(Voiced.of(standIn(), folder, scene).sound(0))
        .isEqualTo(Voiced.of(standIn(), folder, scene).sound(0));
    Voiced.of(standIn(), folder, scene.replace("One", "Three"));
    assertThat(log()).containsExactlyInAnyOrder("amy One", "ryan Two", "amy Three");
  }

  @Test
  void neitherACheckNorAFaultySceneRunsAProgram() throws IOException {
    Toonreel loader = standIn();
    assertThat(
            loader.check(
                Files.writeString(
                    folder.resolve("a.yaml"), CAST + "script: [{who: b, say: Hello}]")))
        .isEmpty();
    assertThatThrownBy(
            () -> Voiced.of(loader, folder, CAST + "script: [{who: b, say: Hello}, {wait: soon}]"))
        .isInstanceOf(InputException.class);
    assertThat(folder.resolve("log")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      command: [sh, -c, 'echo out of credit >&2; exit 3'] | exit code 3: out of credit
      command: [sh, -c, 'echo no wave'] | gave no sound
      command: [sh, -c, 'true', '${output}'] | wrote no file
      command: [sleep, 30], timeout: 0.2 | took over 0.2 s
      """)
  void aFailureIsWorthAnotherTry(String keys, String message) {
    assertThatThrownBy(() -> Voiced.of(with(keys), folder, CAST + "script: [{who: b, say: Hello}]"))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      command: [./absent] | fake:man | missing-program
      command: say it | fake:man | bad-engine
      command: [say, '${text}'] | fake:man | bad-engine
      command: [say] | fake:ryan | unknown-voice
      command: [say] | sh:man | unknown-engine
      """)
  void aFaultIsRefused(String keys, String voice, String code) {
    assertThatThrownBy(
            () ->
                Voiced.of(
                    with(keys),
                    folder,
                    "cast: {b: {voice: '" + voice + "'}}\nscript: [{who: b, say: Hello}]"))
        .isInstanceOfSatisfying(
            InputException.class,
            refusal ->
                assertThat(refusal.diagnostics())
                    .extracting(Diagnostic::code)
                    .containsExactly(code));
  }

  @Test
  void fliteSpeaksByTheManualsRecipe() throws IOException {
    Voiced.assumeInstalled("flite");
    Path engines =
        Files.writeString(
            folder.resolve("flite.yaml"),
            "flite: {command: [flite, -voice, '${voice}', -f, '${text_file}', -o, '${output}'], voices: {man: rms}}");
    Voiced film =
        Voiced.of(
            new Toonreel().withoutCache().withEngines(engines),
            folder,
            "cast: {a: {voice: 'flite:man'}}\nscript: [{who: a, say: A map of a farm}]");
    assertThat(MouthTest.frames(film.lines().get(0), 24)).matches("([^A]+A+){3}[^A]*");
  }
}
