package dev.toonreel.audio.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.audio.Audio;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class EspeakFailureTest {
  private static final Prompt LINE = new Prompt("Hola", 1.5, Location.CALL);

  @TempDir Path folder;
  private final Inputs inputs = new Inputs();

  private Speakers speakers() {
    return new Speakers(
        inputs,
        SpeechOptions.USUAL.withCache(DiskCache.NONE),
        new SceneLanguage("es", Map.of()),
        false,
        folder.resolve("espeak-ng").toString());
  }

  @Test
  void aMissingProgramIsReportedWhereTheVoiceIsNamed() {
    Diagnostic error = Audio.refusal(() -> speakers().say(LINE, new Voice.Espeak("en", Audio.AT)));
    assertThat(error.message()).contains("espeak-ng", "not installed");
    assertThat(error.line()).isEqualTo(2);
  }

  @Test
  void withoutItAutoBabblesWithAWarning() {
    assertThat(
            speakers()
                .say(LINE, new Voice.Stock(StockVoice.MAN, true, 110, 0, new Voice.Babble(110, 1)))
                .clip())
        .isPresent();
    assertThat(inputs.diagnostics().list())
        .extracting(Diagnostic::code)
        .containsExactly("no-voice");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit 1", "kill -9 $$", "exit 0"})
  void aRunThatFailsIsWorthAnotherTry(String ending) throws IOException {
    Path program =
        Files.writeString(
            folder.resolve("espeak-ng"),
            "#!/bin/sh\n[ $1 = --voices ] && echo ' 5 en --/M English gmw/en' && exit\necho busy >&2\n"
                + ending);
    assertThat(program.toFile().setExecutable(true)).isTrue();
    assertThatThrownBy(() -> speakers().say(LINE, new Voice.Espeak("en", Audio.AT)).duration())
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageEndingWith("busy");
  }
}
