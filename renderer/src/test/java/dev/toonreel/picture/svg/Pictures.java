package dev.toonreel.picture.svg;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and paints pictures for tests. */
final class Pictures {
  private Pictures() {}

  static Path write(Path folder, String content) throws IOException {
    return Files.writeString(
        folder.resolve("art.svg"), "<svg viewBox='0 0 100 100'>\n" + content + "</svg>");
  }

  /** Paints the page over white, so many pixels wide. */
  static BufferedImage paint(Artwork art, int width) {
    double scale = width / art.page().getWidth();
    int height = (int) Math.max(1, Math.round(art.page().getHeight() * scale));
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.fillRect(0, 0, width, height);
    g.scale(scale, scale);
    g.translate(-art.page().getX(), -art.page().getY());
    art.drawing().paint(g);
    return image;
  }

  static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** Returns the largest difference in any channel. */
  static int difference(int a, int b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      most = Math.max(most, Math.abs((a >> shift & 255) - (b >> shift & 255)));
    }
    return most;
  }
}
