package dev.toonreel.render.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.raster.TestImages;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactSheetTest {
  private static BufferedImage plain(Color color) {
    BufferedImage image = new BufferedImage(1280, 720, BufferedImage.TYPE_INT_RGB);
    Arrays.fill(TestImages.pixels(image), color.getRGB());
    return image;
  }

  @Test
  void picturesGoInReadingOrderWithTheirLabelsBeneath() {
    List<Color> colors = List.of(Color.RED, Color.GREEN, Color.BLUE, Color.CYAN, Color.MAGENTA);
    ContactSheet sheet = new ContactSheet(colors.size(), new Size(1280, 720));
    colors.forEach(color -> sheet.add(plain(color), "1 s"));
    BufferedImage image = sheet.image();
    List<Integer> pixels =
        Arrays.stream(
                image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
            .boxed()
            .toList();
    assertThat(colors.stream().map(color -> pixels.indexOf(color.getRGB())))
        .isSorted()
        .doesNotContain(-1);
    assertThat(Collections.frequency(pixels, Color.BLUE.getRGB()))
        .isEqualTo(sheet.cell().width() * sheet.cell().height());
    assertThat(pixels.indexOf(Sketch.INK.getRGB()))
        .isBetween(pixels.lastIndexOf(Color.RED.getRGB()), pixels.indexOf(Color.BLUE.getRGB()));
  }

  @Test
  void staysABoundedSizeAndRefusesPastItsLimit() {
    BufferedImage most = new ContactSheet(Limits.SHEET_PICTURES, new Size(8192, 8192)).image();
    assertThat(Math.max(most.getWidth(), most.getHeight()))
        .isLessThanOrEqualTo(Limits.PIXELS_A_SIDE);
    assertThatThrownBy(() -> new ContactSheet(Limits.SHEET_PICTURES + 1, Size.DEFAULT))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("limit of 600");
  }

  @ParameterizedTest
  @CsvSource({"0, 0 s", "0.30000000000000004, 0.3 s", "0.03333, 0.033 s", "120, 120 s"})
  void timeStampsAreShort(double seconds, String label) {
    assertThat(ContactSheet.timeStamp(seconds)).isEqualTo(label);
  }
}
