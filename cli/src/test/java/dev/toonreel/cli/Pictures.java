package dev.toonreel.cli;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Decodes and measures what the tools write. */
final class Pictures {
  private Pictures() {}

  static List<BufferedImage> in(Path folder) throws IOException {
    List<BufferedImage> frames = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        frames.add(ImageIO.read(file.toFile()));
      }
    }
    return frames;
  }

  static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** Returns the sum of the differences of all colour levels. */
  static long gap(BufferedImage one, BufferedImage other) {
    int[] a = pixels(one);
    int[] b = pixels(other);
    long sum = 0;
    for (int at = 0; at < a.length; at++) {
      for (int shift = 0; shift < 32; shift += 8) {
        sum += Math.abs(((a[at] >> shift) & 255) - ((b[at] >> shift) & 255));
      }
    }
    return sum;
  }

  /** Returns the box of the pixels that are at least this opaque. */
  static Rectangle inked(BufferedImage image, int alpha) {
    Rectangle box = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (image.getRGB(x, y) >>> 24 >= alpha) {
          box.add(new Rectangle(x, y, 1, 1));
        }
      }
    }
    return box;
  }

  /** Returns the step from the last frame to the first, over the largest of the other steps. */
  static double join(List<BufferedImage> frames) {
    long largest =
        IntStream.range(1, frames.size())
            .mapToLong(i -> gap(frames.get(i - 1), frames.get(i)))
            .max()
            .orElseThrow();
    return (double) gap(frames.get(frames.size() - 1), frames.get(0)) / largest;
  }
}
