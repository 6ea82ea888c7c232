package dev.toonreel.render;

import dev.toonreel.Quality;
import dev.toonreel.media.PngWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;

/** Single pictures. */
public final class Stills {
  private Stills() {}

  /** Paints one frame. */
  public static BufferedImage png(Footage footage, int frame) {
    BufferedImage image = canvas(footage);
    footage.play().apply(frame).paint(image);
    return image;
  }

  /** Returns a new image of the size and type that the footage's cels paint on. */
  public static BufferedImage canvas(Footage footage) {
    int type = footage.transparent() ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_INT_RGB;
    return new BufferedImage(footage.size().width(), footage.size().height(), type);
  }

  /** Writes a PNG, whole or not at all. The name is taken as it stands, percent signs too. */
  public static void write(BufferedImage image, Path file) throws IOException {
    WholeFile.write(file, content(image));
  }

  /** Returns a PNG for a {@link Delivery}. */
  public static WholeFile.Content content(BufferedImage image) {
    return out -> PngWriter.write(image, Quality.NORMAL, out);
  }
}
