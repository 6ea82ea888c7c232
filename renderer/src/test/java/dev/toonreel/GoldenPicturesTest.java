package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds whole pictures, which no test of numbers can: what is in front of what, and where. */
class GoldenPicturesTest {
  private static final Path STRIPS = Path.of("target/golden");

  /** Out of 255. Another Java or FreeType shades the edges of letters a little differently. */
  private static final int SAME_SHADE = 40;

  /** A prop that moves by a pixel changes several times as many. */
  private static final int MOST_CHANGED = 30;

  @ParameterizedTest
  @CsvSource({
    "title, room, 480x270, 0.5, false",
    "props, room, 480x270, 2.9, false",
    "held-props, room, 480x270, 3.9, false",
    "bubbles, room, 480x270, 4.9, false",
    "bubbles-square, room, 320x320, 4.9, false",
    "glide, room, 480x270, 6, false",
    "close-up, room, 480x270, 7.2, false",
    "fade, room, 480x270, 8.25, false",
    "caption, room, 480x270, 9.3, false",
    "solids, solids, 480x270, 0.9, false",
    "overlay, solids, 480x270, 1.2, true",
    "transparent, clear, 216x384, 1.1, false",
    "fade-from-transparent, clear, 216x384, 2.2, false"
  })
  void aMomentLooksAsItDid(String name, String scene, String size, double time, boolean overlay)
      throws Exception {
    Path folder = Path.of(getClass().getResource("golden").toURI());
    Film film = new Toonreel().withSize(size).load(folder.resolve(scene + ".yaml"));
    BufferedImage actual = film.still(time, new RenderOptions().withOverlay(overlay));
    Files.createDirectories(STRIPS);
    ImageIO.write(actual, "png", STRIPS.resolve(name + ".png").toFile());
    BufferedImage expected = ImageIO.read(folder.resolve("pictures/" + name + ".png").toFile());

    BufferedImage changes =
        new BufferedImage(expected.getWidth(), expected.getHeight(), BufferedImage.TYPE_INT_RGB);
    int changed = 0;
    for (int y = 0; y < expected.getHeight(); y++) {
      for (int x = 0; x < expected.getWidth(); x++) {
        if (distance(expected.getRGB(x, y), actual.getRGB(x, y)) > SAME_SHADE) {
          changes.setRGB(x, y, Color.MAGENTA.getRGB());
          changed++;
        }
      }
    }
    Path strip = STRIPS.resolve(name + "-strip.png");
    if (changed > MOST_CHANGED) {
      writeStrip(strip, expected, changes, actual);
    }
    assertThat(changed).as("changed pixels; see %s", strip).isLessThanOrEqualTo(MOST_CHANGED);
  }

  /** A colour counts as much as it shows, so that clear pixels are all alike. */
  private static int distance(int one, int other) {
    int most = Math.abs((one >>> 24) - (other >>> 24));
    for (int shift = 0; shift < 24; shift += 8) {
      int gap = (one >> shift & 255) * (one >>> 24) - (other >> shift & 255) * (other >>> 24);
      most = Math.max(most, Math.abs(gap) / 255);
    }
    return most;
  }

  private static void writeStrip(Path file, BufferedImage... panes) throws IOException {
    int width = panes[0].getWidth();
    BufferedImage strip =
        new BufferedImage(panes.length * width, panes[0].getHeight(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = strip.createGraphics();
    for (int i = 0; i < panes.length; i++) {
      g.drawImage(panes[i], i * width, 0, null);
    }
    g.dispose();
    ImageIO.write(strip, "png", file.toFile());
  }
}
