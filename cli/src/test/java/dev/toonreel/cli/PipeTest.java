package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PipeTest {
  @TempDir Path folder;
  private Path scene;

  @BeforeEach
  void writeScene() throws IOException {
    scene =
        Files.writeString(
            folder.resolve("s.yaml"),
            "size: 32x18\nfps: 2\nduration: 1\nplace: white\nscript: [{caption: Hi}]\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "webm", "mov", "GIF", "srt"})
  void standardOutputGetsWhatAFileDoes(String format) {
    Path file = folder.resolve("a." + format);
    assertThat(Call.bytes("render", scene, "-o", "-", "--format", format, "-o", file))
        .isNotEmpty()
        .satisfies(piped -> assertThat(file).hasBinaryContent(piped));
  }

  @Test
  void framesFollowOneAnotherAndAStillIsOne() throws IOException {
    byte[] piped =
        Call.bytes("render", scene, "-o", "-", "--format", "png", "-o", folder.resolve("%d.png"));
    byte[] first = Files.readAllBytes(folder.resolve("0.png"));
    byte[] second = Files.readAllBytes(folder.resolve("1.png"));
    assertThat(piped).startsWith(first).endsWith(second).hasSize(first.length + second.length);
    assertThat(Call.bytes("still", scene, "-o", "-")).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource({
    "-o -, add --format",
    "-o - --format giff, did you mean \"gif\"",
    "-o - -o - --format gif, twice",
    "-o - --format gif --json, --json",
    "-o - --format gif --watch, --watch",
    "-o a.mp4 --format gif, --format is for -o -",
    "-o a.gif --loops -1, not -1",
    "-o a.gif --matte transparent, not an opaque colour",
    "--part 1/2, --part needs -o"
  })
  void aWrongCallWritesNothing(String options, String cause) {
    Call call =
        Call.of(
            Stream.concat(Stream.of("render", scene), Stream.of(options.split(" ", -1))).toArray());
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err()).contains(cause);
    assertThat(call.out()).isEmpty();
  }

  @Test
  void withoutAnOutputOnlyItsOwnFilmIsReplaced() throws IOException {
    Path named =
        Files.copy(scene, folder.resolve("pipe test " + ProcessHandle.current().pid() + ".yaml"));
    Path film = Path.of(Names.stem(named) + ".mp4");
    try {
      assertThat(Call.of("render", named).out()).isEqualTo(film + "\n");
      assertThat(Call.of("render", named).exit()).isZero();
      Files.writeString(film, "a wedding");
      assertThat(Call.of("render", named).err()).contains("toonreel did not make it");
      assertThat(film).hasContent("a wedding");
    } finally {
      Files.deleteIfExists(film);
    }
    assertThat(Call.of("render", "-").err()).contains("standard input needs -o");
  }
}
