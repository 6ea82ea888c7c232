package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.Decoded;
import dev.toonreel.media.PartFile;
import dev.toonreel.media.Parts;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JoinTest {
  private static final Supplier<AudioSource> SOUND = Films.tone(0.3, 9);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "mp4, 30, 1, false",
    "mp4, 30000, 1001, false",
    "webm, 30000, 1001, true",
    "mov, 24, 1, true"
  })
  void joinedPartsPlayAsTheWholeFilm(String ending, int over, int under, boolean transparent)
      throws IOException {
    Footage footage =
        Films.of(new Size(128, 64), new FrameRate(over, under), transparent, Films::square);
    Reel reel = Films.reel(footage, 0, 31, SOUND);
    List<PartFile> parts =
        List.of(
            part(footage, 0, 1, ending),
            part(footage, 1, 14, ending),
            part(footage, 14, 16, ending),
            part(footage, 16, 31, ending));
    assertThat(parts).extracting(PartFile::frames).containsExactly(1, 13, 2, 15);
    assertThat(parts.get(1).tag()).isEqualTo("film é🎬 1/14");
    assertThat(Decoded.of(parts.get(1).file()).facts()).doesNotContainKey("sound");

    Path joinedFile = folder.resolve("joined." + ending);
    Path wholeFile = folder.resolve("whole." + ending);
    assertThat(Renderer.join(parts, reel, List.of(joinedFile), Films.settings(1)).frames())
        .isEqualTo(31);
    Films.render(reel, wholeFile);
    Decoded joined = Decoded.of(joinedFile);
    Decoded whole = Decoded.of(wholeFile);
    assertThat(joined.times()).hasSize(31).isEqualTo(whole.times());
    assertThat(joined.seconds()).isEqualTo(whole.seconds());
    assertThat(joined.facts()).isEqualTo(whole.facts());
    assertThat(joined.left()).isNotEmpty().isEqualTo(whole.left());
    for (int frame = 0; frame < 31; frame++) {
      assertThat(Films.findSquare(joined.frames().get(frame))).isEqualTo(Films.leftOfSquare(frame));
      assertThat(joined.pixel(frame, 110, 10) >>> 24).isCloseTo(transparent ? 0 : 255, within(1));
    }
    assertThatThrownBy(() -> Parts.read(joinedFile)).hasMessageContaining("is not a part");
  }

  @Test
  void refusesPartsThatDoNotMakeTheFilm() throws IOException {
    Footage footage = Films.of(Films::square);
    Reel reel = Films.reel(footage, 4);
    PartFile first = part(footage, 0, 2, "mp4");
    Path draft = folder.resolve("draft.mp4");
    Renderer.render(
        Films.reel(footage, 2, 4, null).asPart("x"),
        List.of(draft),
        new RenderOptions().withQuality(Quality.DRAFT));
    Footage small = Films.of(new Size(64, 64), FrameRate.DEFAULT, false, Films::square);

    assertRefused(List.of(first), reel, "out.mp4", "the parts hold 2 frames, but the film has 4");
    assertRefused(List.of(first, first), reel, "out.webm", "end the output in .mp4");
    assertRefused(List.of(first, Parts.read(draft)), reel, "out.mp4", "the same --quality");
    assertRefused(List.of(first, part(small, 2, 4, "mp4")), reel, "out.mp4", "is 64x64");
    assertRefused(List.of(first), reel, "0.mp4", "would overwrite an input");
    assertThat(Films.contents(folder)).containsExactly("0.mp4", "2.mp4", "draft.mp4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "webm", "mov"})
  void refusesAPartThatWasCutShort(String ending) throws IOException {
    Footage footage = Films.of(Films::square);
    Path file = part(footage, 0, 20, ending).file();
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length - 100));
    Path out = folder.resolve("out." + ending);
    assertThatThrownBy(
            () ->
                Renderer.join(
                    List.of(Parts.read(file)),
                    Films.reel(footage, 20),
                    List.of(out),
                    Films.settings(1)))
        .isInstanceOf(InputException.class);
  }

  @Test
  void refusesWhatCannotBeAPart() throws IOException {
    Path text = Files.writeString(folder.resolve("text.mp4"), "no video");
    assertThatThrownBy(() -> Parts.read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("text.mp4");
    assertThatThrownBy(() -> Parts.read(folder.resolve("none.mp4")))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> part(Films.of(Films::square), 0, 2, "gif"))
        .hasMessageContaining("cannot be a part");
  }

  private void assertRefused(List<PartFile> parts, Reel reel, String output, String message) {
    assertThatThrownBy(
            () -> Renderer.join(parts, reel, List.of(folder.resolve(output)), Films.settings(1)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private PartFile part(Footage footage, int first, int end, String ending) throws IOException {
    Path file = folder.resolve(first + "." + ending);
    Films.render(
        Films.reel(footage, first, end, SOUND).asPart("film é🎬 " + first + "/" + end), file);
    return Parts.read(file);
  }

  @Test
  void aJoinedWebmSaysThatItIsTransparent() throws IOException {
    Footage clear = Films.of(new Size(64, 64), FrameRate.DEFAULT, true, Films::square);
    Path part = folder.resolve("1.webm");
    Path film = folder.resolve("film.webm");
    Films.render(Films.reel(clear, 2).asPart("1/1"), part);
    Renderer.join(
        List.of(Parts.read(part)), Films.reel(clear, 2), List.of(film), Films.settings(1));
    // Matroska's AlphaMode element, one byte long, set to 1.
    assertThat(Files.readAllBytes(film)).containsSequence(0x53, 0xc0, 0x81, 1);
    assertThat(Decoded.of(film).pixel(1, 60, 4) >>> 24).isZero();
  }
}
