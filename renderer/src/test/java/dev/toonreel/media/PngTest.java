package dev.toonreel.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.Quality;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PngTest {
  private static final int[] TYPES = {
    BufferedImage.TYPE_INT_RGB,
    BufferedImage.TYPE_INT_ARGB,
    BufferedImage.TYPE_INT_ARGB_PRE,
    BufferedImage.TYPE_4BYTE_ABGR
  };

  @Property(seed = "7", tries = 60)
  void anotherReaderGetsThePixelsBack(
      @ForAll long seed, @ForAll @IntRange(max = 3) int type, @ForAll Quality quality)
      throws IOException {
    Random random = new Random(seed);
    BufferedImage whole =
        new BufferedImage(random.nextInt(2, 40), random.nextInt(2, 20), TYPES[type]);
    BufferedImage image = whole.getSubimage(1, 1, whole.getWidth() - 1, whole.getHeight() - 1);
    int color = 0;
    for (int i = 0; i < image.getWidth() * image.getHeight(); i++) {
      color = random.nextBoolean() ? color : random.nextInt();
      image.setRGB(i % image.getWidth(), i / image.getWidth(), color);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    PngWriter.write(image, quality, file);
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
    assertThat(read.getColorModel().hasAlpha()).isEqualTo(type != 0);
    assertThat(samples(read))
        .containsExactly(
            samples(image),
            org.assertj.core.data.Offset.offset(image.isAlphaPremultiplied() ? 1.0 : 0));
  }

  private static double[] samples(BufferedImage image) {
    return Arrays.stream(
            image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
        .flatMap(pixel -> IntStream.of(0, 8, 16, 24).map(shift -> pixel >> shift & 255))
        .asDoubleStream()
        .toArray();
  }
}
