package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.RenderOptions;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.Decoded;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small footage for tests of outputs. */
final class Films {
  static final int GREEN = 0x008800;
  static final int RED = 0xe03020;
  static final int SKY = 0x9cd0f0;

  /** Paints a frame on a cleared picture. */
  interface Scene {
    void paint(Graphics2D g, int frame);
  }

  private record Film(Size size, FrameRate rate, boolean transparent, Scene scene)
      implements Footage {
    @Override
    public IntFunction<Cel> play() {
      AtomicInteger last = new AtomicInteger(-1);
      return frame -> {
        assertThat(frame).isGreaterThan(last.getAndSet(frame));
        return target -> {
          Graphics2D g = target.createGraphics();
          g.setBackground(new Color(transparent ? 0 : 0xff000000 | SKY, true));
          g.clearRect(0, 0, size.width(), size.height());
          scene.paint(g, frame);
          g.dispose();
        };
      };
    }
  }

  private Films() {}

  static Footage of(Size size, FrameRate rate, boolean transparent, Scene scene) {
    return new Film(size, rate, transparent, scene);
  }

  static Footage of(Scene scene) {
    return of(new Size(128, 64), FrameRate.DEFAULT, false, scene);
  }

  /**
   * Paints a green patch in the top left, and below it a red square that steps right each frame.
   */
  static void square(Graphics2D g, int frame) {
    g.setColor(new Color(GREEN));
    g.fillRect(0, 0, 32, 32);
    g.setColor(new Color(RED));
    g.fillRect(leftOfSquare(frame), 40, 16, 16);
  }

  static int leftOfSquare(int frame) {
    return frame % 28 * 4;
  }

  /** Returns where the red square starts in a decoded picture. */
  static int findSquare(BufferedImage picture) {
    return IntStream.range(0, picture.getWidth())
        .filter(x -> Decoded.gap(picture.getRGB(x, 48), 0xff000000 | RED) < 70)
        .findFirst()
        .orElse(-1);
  }

  static Reel reel(Footage footage, int frames) {
    return reel(footage, 0, frames, null);
  }

  static Reel reel(Footage footage, int first, int end, Supplier<AudioSource> sound) {
    return new Reel(footage, first, end, footage.rate().timeOf(end - first), sound, List.of());
  }

  /** Returns a 1 kHz tone at half strength on the left, between two times, and else silence. */
  static Supplier<AudioSource> tone(double start, double end) {
    return () ->
        (first, samples) -> {
          Arrays.fill(samples, 0);
          for (int i = 0; i < samples.length / 2; i++) {
            double time = (double) (first + i) / AudioSource.RATE;
            if (time >= start && time < end) {
              samples[2 * i] = (float) (0.5 * Math.cos(2000 * Math.PI * (time - start)));
            }
          }
        };
  }

  static RenderOptions settings(int threads) {
    return new RenderOptions().withThreads(threads);
  }

  /** Renders, and returns the warnings. */
  static List<Diagnostic> render(Reel reel, Path... outputs) throws IOException {
    return Renderer.render(reel, List.of(outputs), settings(2)).warnings();
  }

  /** Returns everything under a folder, hidden things too. */
  static List<String> contents(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .skip(1)
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }
}
