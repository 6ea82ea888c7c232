package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.media.Decoded;
import dev.toonreel.media.MakersMark;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VideoTest {
  private static final int OPAQUE = 0xff000000;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"mp4, h264, yuv420p", "webm, vp9, yuv420p", "mov, prores, yuv444p12le"})
  void holdsEveryFrameInOrderInItsTrueColours(String ending, String codec, String pixels)
      throws IOException {
    Path file = folder.resolve("a." + ending);
    assertThat(Films.render(Films.reel(Films.of(Films::square), 24), file)).isEmpty();
    Decoded video = Decoded.of(file);
    assertThat(video.frames()).hasSize(24);
    for (int frame = 0; frame < 24; frame++) {
      assertThat(Films.findSquare(video.frames().get(frame))).isEqualTo(Films.leftOfSquare(frame));
      assertThat(video.times().get(frame)).isCloseTo(frame / 30.0, within(0.0005));
      assertThat(Decoded.gap(video.pixel(frame, 12, 12), OPAQUE | Films.GREEN))
          .isLessThanOrEqualTo(3);
    }
    assertThat(video.seconds()).isEqualTo(0.8);
    assertThat(video.facts())
        .isEqualTo(
            Map.of(
                "codec",
                codec,
                "pixels",
                pixels,
                "matrix",
                "bt709",
                "primaries",
                "bt709",
                "transfer",
                "bt709",
                "range",
                "tv"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "mov"})
  void putsTheIndexBeforeThePictures(String ending) throws IOException {
    Path file = folder.resolve("a." + ending);
    Films.render(Films.reel(Films.of(Films::square), 3), file);
    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
        .containsSubsequence("ftyp", "moov", "mdat");
  }

  @ParameterizedTest
  @ValueSource(strings = {"webm", "mov"})
  void keepsAlphaWithStraightColours(String ending) throws IOException {
    Path file = folder.resolve("a." + ending);
    assertThat(Films.render(Films.reel(glass(), 4), file)).isEmpty();
    Decoded video = Decoded.of(file);
    assertThat(video.pixel(3, 110, 10) >>> 24).isLessThanOrEqualTo(1);
    assertThat(Decoded.gap(video.pixel(3, 12, 12), OPAQUE | Films.GREEN)).isLessThanOrEqualTo(3);
    assertThat(Decoded.gap(video.pixel(3, 64, 16), 0x804080ff)).isLessThanOrEqualTo(4);
  }

  @Test
  void putsTransparentFootageOverWhiteInMp4() throws IOException {
    Path file = folder.resolve("a.mp4");
    assertThat(Films.render(Films.reel(glass(), 2), file))
        .extracting(Diagnostic::code)
        .containsExactly("no-alpha");
    Decoded video = Decoded.of(file);
    assertThat(Decoded.gap(video.pixel(1, 110, 10), 0xffffffff)).isLessThanOrEqualTo(2);
    assertThat(Decoded.gap(video.pixel(1, 64, 16), 0xff9fbfff)).isLessThanOrEqualTo(3);
  }

  private static Footage glass() {
    return Films.of(
        new Size(128, 64),
        FrameRate.DEFAULT,
        true,
        (g, frame) -> {
          Films.square(g, frame);
          g.setColor(new Color(0x804080ff, true));
          g.fillRect(48, 0, 32, 32);
        });
  }

  @ParameterizedTest
  @CsvSource({
    "mp4, 101, 67, 102x68", "mp4, 1, 1, 2x2", "webm, 101, 67, 101x67", "webm, 1, 1, 1x1",
    "mov, 101, 67, 101x67", "mov, 1, 1, 1x1", "gif, 101, 67, 101x67", "gif, 1, 1, 1x1"
  })
  void growsOddSidesOnlyWhereItMust(String ending, int width, int height, String stored)
      throws IOException {
    Path file = folder.resolve("a." + ending);
    Size size = new Size(width, height);
    List<Diagnostic> warnings =
        Films.render(
            Films.reel(Films.of(size, FrameRate.DEFAULT, false, (g, frame) -> {}), 2), file);
    Decoded video = Decoded.of(file);
    assertThat(video.size()).hasToString(stored);
    assertThat(warnings).hasSize(video.size().equals(size) ? 0 : 1);
    int corner = video.pixel(1, video.size().width() - 1, video.size().height() - 1);
    assertThat(Decoded.gap(corner, OPAQUE | Films.SKY)).isLessThanOrEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "mp4, 30, 1, 60", "mp4, 30000, 1001, 31", "mp4, 24, 1, 1", "mp4, 240, 1, 7",
    "webm, 30, 1, 60", "webm, 30000, 1001, 31", "webm, 24, 1, 1", "mov, 30000, 1001, 31"
  })
  void soundIsOnTimeAndExactlyAsLongAsThePictures(String ending, int over, int under, int frames)
      throws IOException {
    Path file = folder.resolve("a." + ending);
    Footage footage = Films.of(new Size(64, 64), new FrameRate(over, under), false, Films::square);
    double seconds = (double) frames * under / over;
    double origin = 10.0 * under / over;
    Films.render(Films.reel(footage, 10, 10 + frames, Films.tone(origin + seconds / 2, 99)), file);
    Decoded video = Decoded.of(file);
    int samples = (int) Math.round(seconds * 48_000);
    assertThat(video.seconds()).isCloseTo(seconds, within(ending.equals("webm") ? 0.001 : 0.00003));
    assertThat(video.times().get(0)).isZero();
    assertThat(video.left().size()).isCloseTo(samples, within(1));
    int onset =
        IntStream.range(0, samples)
            .filter(i -> video.left().get(i) > 0.25)
            .findFirst()
            .orElseThrow();
    assertThat(onset).isCloseTo(samples / 2, within(4));
    assertThat(video.left().subList(samples - 25, samples - 1))
        .anyMatch(each -> Math.abs(each) > 0.35);
    assertThat(video.right()).allMatch(each -> Math.abs(each) < 0.1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "webm", "mov", "gif"})
  void givesTheSameBytesOnAnyNumberOfThreads(String ending) throws IOException {
    Footage footage =
        Films.of(
            new Size(320, 288),
            FrameRate.DEFAULT,
            false,
            (g, frame) -> {
              g.setPaint(new GradientPaint(frame, 0, Color.RED, 200, 200, Color.BLUE));
              g.fillOval(3 * frame, 2 * frame, 200, 150);
            });
    Reel reel = Films.reel(footage, 0, 16, Films.tone(0.1, 0.4));
    Path one = folder.resolve("one." + ending);
    Path five = folder.resolve("five." + ending);
    Renderer.render(reel, List.of(one), Films.settings(1));
    Renderer.render(reel, List.of(five), Films.settings(5));
    assertThat(five).hasSameBinaryContentAs(one);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "webm", "mov"})
  void higherQualityIsNearerToWhatWasPainted(String ending) throws IOException {
    Footage footage =
        Films.of(
            (g, frame) -> {
              g.setRenderingHint(
                  RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
              g.setColor(Color.WHITE);
              g.fillRect(0, 0, 128, 64);
              g.setColor(Color.BLACK);
              IntStream.range(1, 12).forEach(i -> g.drawOval(frame * i, i, 9 * i, 5 * i));
            });
    BufferedImage painted = Stills.png(footage, 4);
    List<Integer> errors = new ArrayList<>();
    for (Quality quality : List.of(Quality.BEST, Quality.NORMAL, Quality.DRAFT)) {
      Path file = folder.resolve(quality + "." + ending);
      Renderer.render(
          Films.reel(footage, 6), List.of(file), new RenderOptions().withQuality(quality));
      Decoded video = Decoded.of(file);
      errors.add(
          IntStream.range(0, 128 * 64)
              .map(
                  i ->
                      Decoded.gap(
                          video.pixel(4, i % 128, i / 128), painted.getRGB(i % 128, i / 128)))
              .sum());
    }
    assertThat(errors).isSorted().doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "8192, 4352, 120, true",
    "8192, 4353, 1, false",
    "4400, 8192, 30, false",
    "7680, 4320, 129, false",
    "3840, 2160, 240, true"
  })
  void knowsTheHighestLevelOfH264(int width, int height, int fps, boolean holds) {
    assertThat(H264Level.holds(new Size(width, height), FrameRate.of(fps))).isEqualTo(holds);
  }

  @Test
  void onlyItsOwnMp4HasTheMakersMark() throws IOException {
    Path own = folder.resolve("own.mp4");
    Films.render(Films.reel(Films.of(Films::square), 1), own);
    String bytes = Files.readString(own, StandardCharsets.ISO_8859_1);
    Path edited =
        Files.writeString(
            folder.resolve("edited.mp4"),
            bytes.replace("toonreel", "Lavf62.1"),
            StandardCharsets.ISO_8859_1);
    assertThat(MakersMark.isOn(own)).isTrue();
    assertThat(MakersMark.isOn(edited)).isFalse();
    assertThat(MakersMark.isOn(Files.writeString(folder.resolve("text.mp4"), "toonreel")))
        .isFalse();
  }
}
