package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.RenderResult;
import dev.toonreel.media.Decoded;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GifTest {
  private static final int OPAQUE = 0xff000000;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "24, 1.06, 26",
    "30, 1.06, 32",
    "60, 1.06, 53",
    "24, 2, 48",
    "30, 1.01, 31",
    "50, 1.01, 50",
    "240, 0.5, 25"
  })
  void delaysAddUpToTheLength(int fps, double seconds, int pictures) throws IOException {
    FrameRate rate = FrameRate.of(fps);
    Footage footage = Films.of(new Size(128, 64), rate, false, Films::square);
    Path file = folder.resolve("a.gif");
    Reel reel = new Reel(footage, 0, rate.framesIn(seconds), seconds, null, List.of());
    RenderResult.Output written =
        Renderer.render(reel, List.of(file), Films.settings(2)).outputs().get(0);
    Decoded gif = Decoded.of(file);
    assertThat(gif.seconds()).isEqualTo(seconds);
    assertThat(gif.frames()).hasSize(pictures).hasSize(written.frames());
    for (int i = 0; i < pictures; i++) {
      double end = i + 1 < pictures ? gif.times().get(i + 1) : gif.seconds();
      assertThat(end - gif.times().get(i)).isGreaterThan(0.019);
      int frame = fps <= 50 ? i : i * fps / 50;
      assertThat(gif.times().get(i))
          .isCloseTo(rate.timeOf(frame), within(0.0101 + (fps > 50 ? 1.0 / fps : 0)));
      assertThat(Films.findSquare(gif.frames().get(i))).isEqualTo(Films.leftOfSquare(frame));
      assertThat(gif.pixel(i, 5, 5)).isEqualTo(OPAQUE | Films.GREEN);
    }
    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
  }

  @Test
  void splitsADelayTooLongForTheFormat() throws IOException {
    Path file = folder.resolve("a.gif");
    Films.render(
        Films.reel(Films.of(new Size(8, 8), new FrameRate(1, 1000), false, Films::square), 1),
        file);
    assertThat(Decoded.of(file).seconds()).isEqualTo(1000);
  }

  @Property(seed = "7", tries = 25)
  void picturesOfFewColoursComeBackExactly(
      @ForAll int seed,
      @ForAll boolean transparent,
      @ForAll @IntRange(min = 1, max = 160) int width)
      throws IOException {
    Footage footage =
        Films.of(
            new Size(width, 90),
            FrameRate.DEFAULT,
            transparent,
            (g, frame) -> {
              // Frames come in equal pairs, and some are noisy enough to fill the code table.
              Random random = new Random(seed + frame / 2 * 7919L);
              int marks = random.nextInt(3) == 0 ? 9000 : random.nextInt(4);
              for (int i = 0; i < marks; i++) {
                g.setColor(new Color(random.nextInt(200) * 0x012345));
                g.fillRect(random.nextInt(width), random.nextInt(90), marks > 9 ? 1 : 20, 2);
              }
            });
    Path file = Files.createTempFile("toonreel", ".gif");
    try {
      Films.render(Films.reel(footage, 7), file);
      Decoded gif = Decoded.of(file);
      for (int frame = 0; frame < 7; frame++) {
        assertThat(
                Arrays.mismatch(
                    pixels(gif.frames().get(frame)), pixels(Stills.png(footage, frame))))
            .isEqualTo(-1);
      }
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void writesOnlyWhatChanges() throws IOException {
    Footage footage =
        Films.of(
            (g, frame) -> {
              noise(g, 128, 64, 100);
              Films.square(g, frame);
            });
    Path one = folder.resolve("one.gif");
    Path many = folder.resolve("many.gif");
    Films.render(Films.reel(footage, 1), one);
    Films.render(Films.reel(footage, 21), many);
    assertThat((Files.size(many) - Files.size(one)) / 20).isLessThan(Files.size(one) / 20);
  }

  @Test
  void keepsAColourThatShowsInOneFrameOnly() throws IOException {
    Path file = folder.resolve("a.gif");
    Footage footage =
        Films.of(
            (g, frame) -> {
              g.setColor(frame == 1 ? Color.MAGENTA : Color.BLACK);
              g.fillRect(10, 10, 10, 10);
            });
    Films.render(Films.reel(footage, 200), file);
    Decoded gif = Decoded.of(file);
    assertThat(IntStream.range(0, 3).map(frame -> gif.pixel(frame, 15, 15)))
        .containsExactly(OPAQUE, 0xffff00ff, OPAQUE);
  }

  @Test
  void dithersACoarseGradientButNotAFlatFill() throws IOException {
    Footage footage =
        Films.of(
            new Size(512, 160),
            FrameRate.DEFAULT,
            false,
            (g, frame) -> {
              noise(g, 512, 96, 1 << 24);
              g.setPaint(new GradientPaint(0, 0, new Color(0x303030), 512, 0, new Color(0xd0d0d0)));
              g.fillRect(0, 96, 512, 64);
              g.setColor(new Color(Films.GREEN));
              g.fillRect(0, 0, 32, 32);
            });
    Path file = folder.resolve("a.gif");
    Films.render(Films.reel(footage, 1), file);
    BufferedImage shown = Decoded.of(file).frames().get(0);
    BufferedImage painted = Stills.png(footage, 0);
    assertThat(shown.getRGB(0, 0, 32, 32, null, 0, 32)).containsOnly(OPAQUE | Films.GREEN);
    double eachPixel = 0;
    double fromAfar = 0;
    for (int x = 0; x < 512; x += 4) {
      int[] got = shown.getRGB(x, 120, 4, 4, null, 0, 4);
      int[] wanted = painted.getRGB(x, 120, 4, 4, null, 0, 4);
      int[] errors =
          IntStream.range(0, 16).map(i -> (got[i] & 0xff) - (wanted[i] & 0xff)).toArray();
      eachPixel += Arrays.stream(errors).map(Math::abs).sum();
      fromAfar += Math.abs(Arrays.stream(errors).sum());
    }
    assertThat(fromAfar).isLessThan(eachPixel * 0.6);
  }

  @Test
  void keepsManyFlatFillsExactAmongSmoothedEdges() throws IOException {
    int[] colors =
        new Random(3).ints(100, 0, 64).map(i -> 0xff808080 + i * 0x030507 % 0x3f3f3f).toArray();
    Footage footage =
        Films.of(
            new Size(200, 200),
            FrameRate.DEFAULT,
            false,
            (g, frame) -> {
              g.setRenderingHint(
                  RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
              for (int i = 0; i < colors.length; i++) {
                g.setColor(new Color(i * 0x2a1b37));
                g.fillOval(i % 10 * 20, i / 10 * 20, 20, 20);
                g.setColor(new Color(colors[i]));
                g.fillOval(i % 10 * 20 + 1, i / 10 * 20 + 1, 18, 18);
              }
            });
    Path file = folder.resolve("a.gif");
    Films.render(Films.reel(footage, 1), file);
    BufferedImage shown = Decoded.of(file).frames().get(0);
    for (int i = 0; i < colors.length; i++) {
      assertThat(shown.getRGB(i % 10 * 20 + 8, i / 10 * 20 + 8, 4, 4, null, 0, 4))
          .containsOnly(colors[i]);
    }
  }

  private static void noise(Graphics2D g, int width, int height, int colors) {
    Random random = new Random(1);
    for (int i = 0; i < width * height; i++) {
      g.setColor(new Color(random.nextInt(colors) * 0x012345));
      g.fillRect(i % width, i / width, 1, 1);
    }
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "1, -1", "2, 1", "300, 299", "65536, 65535"})
  void theLoopBlockCountsTheRepeats(int loops, int repeats) throws IOException {
    Path file = folder.resolve("a.gif");
    Renderer.render(
        Films.reel(Films.of(Films::square), 2), List.of(file), Films.settings(1).withLoops(loops));
    String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
    int block = bytes.indexOf("NETSCAPE2.0\3\1");
    assertThat(block < 0 ? -1 : bytes.charAt(block + 13) + 256 * bytes.charAt(block + 14))
        .isEqualTo(repeats);
  }

  @Test
  void aMatteLiesUnderSoftPixelsOnlyAndInTheGifAlone() throws IOException {
    Footage footage =
        Films.of(
            new Size(32, 8),
            FrameRate.DEFAULT,
            true,
            (g, frame) -> {
              int[] alphas = {0, 51, 204, 255};
              for (int i = 0; i < alphas.length; i++) {
                g.setColor(new Color(0, 0, 255, alphas[i]));
                g.fillRect(8 * i, 0, 8, 8);
              }
            });
    Path file = folder.resolve("a.gif");
    Renderer.render(
        Films.reel(footage, 1),
        List.of(file, folder.resolve("%d.png")),
        Films.settings(1).withMatte("red"));
    Decoded gif = Decoded.of(file);
    assertThat(IntStream.of(4, 12, 20, 28).map(x -> gif.pixel(0, x, 4)))
        .containsExactly(0, 0xffcc0033, 0xff3300cc, 0xff0000ff);
    assertThat(ImageIO.read(folder.resolve("0.png").toFile()).getRGB(12, 4)).isEqualTo(0x330000ff);
  }
}
