package dev.toonreel.picture.bitmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Imagery;
import dev.toonreel.picture.drawing.Picture;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BitmapFilesTest {
  @TempDir Path folder;
  private final Diagnostics diagnostics = new Diagnostics();

  private static byte[] bytes(String name) throws IOException {
    try (InputStream in = BitmapFilesTest.class.getResourceAsStream("/bitmaps/" + name)) {
      return in.readAllBytes();
    }
  }

  private Imagery read(byte[] bytes) {
    return BitmapFiles.read(bytes, null, Location.CALL, diagnostics, pixels -> {});
  }

  private static int pixel(Bitmap bitmap, double x, double y) {
    int row = (int) (y * bitmap.height());
    return bitmap.pixels()[row * bitmap.width() + (int) (x * bitmap.width())];
  }

  private static int gap(int one, int other) {
    return IntStream.of(0, 8, 16, 24)
        .map(by -> Math.abs((one >> by & 255) - (other >> by & 255)))
        .max()
        .orElseThrow();
  }

  private static byte[] encoded(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, format, out);
    return out.toByteArray();
  }

  private static BufferedImage noise(int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Random random = new Random(width);
    Arrays.setAll(Pixels.of(image), i -> random.nextInt());
    return image;
  }

  @ParameterizedTest
  @CsvSource({
    "wide-gamut.png, ffe61e1e, ff14b43c, 3",
    "wide-gamut-16.png, ffe61e1e, ff14b43c, 3",
    "wide-gamut-palette.png, ffe61e1e, ff14b43c, 3",
    "wide-gamut.webp, ffe61e1e, ff14b43c, 3",
    "wide-gamut.jpg, ffe61e1e, ff14b43c, 9",
    "lossless-alpha.webp, 8011553c, 8011553c, 1",
    "flat-lossless.webp, 00000000, ff0000ff, 0",
    "lossy-alpha.webp, 8011553c, 8011553c, 3",
    "raw-alpha.webp, 8011553c, 8011553c, 3",
    "offset-frame.gif, 00000000, ffdc2828, 0"
  })
  void theLowerCornersHaveTheirColours(String name, String left, String right, int slack)
      throws IOException {
    Bitmap bitmap = read(bytes(name)).frame(0, 0);
    assertThat(gap(pixel(bitmap, 0.1, 0.9), Integer.parseUnsignedInt(left, 16)))
        .isLessThanOrEqualTo(slack);
    assertThat(gap(pixel(bitmap, 0.9, 0.9), Integer.parseUnsignedInt(right, 16)))
        .isLessThanOrEqualTo(slack);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void aClearGreyIsClearAtAnyDepth(int bits) throws IOException {
    Bitmap bitmap = read(bytes("grey-" + bits + "-bit.png")).frame(0, 0);
    assertThat(pixel(bitmap, 0.2, 0.5)).isZero();
    assertThat(pixel(bitmap, 0.8, 0.5) >>> 24).isEqualTo(255);
  }

  @ParameterizedTest
  @CsvSource({
    "cleared.gif, frames.png",
    "restored.gif, frames.png",
    "ball.apng, frames.png",
    "ball.webp, frames.png",
    "disposals.gif, disposals.png"
  })
  void anAnimationPlaysAtItsOwnDelaysAndRepeats(String name, String strip) throws IOException {
    Imagery played = read(bytes(name));
    int[] frames = read(bytes(strip)).frame(0, 0).pixels();
    double[] times = {0.7, 0, 0.099, 0.1, 0.399, 0.4, 0.6, 0.999, 1, 3600.45};
    int[] shown = {3, 0, 0, 1, 1, 2, 3, 3, 0, 2};
    for (int i = 0; i < times.length; i++) {
      assertThat(played.frame(played.frameAt(times[i]), 0).pixels())
          .as("at %s s", times[i])
          .isEqualTo(Arrays.copyOfRange(frames, shown[i] * 32 * 24, (shown[i] + 1) * 32 * 24));
    }
    assertThat(diagnostics.list()).isEmpty();
  }

  @Test
  void aLossyAnimationKeepsItsShapes() throws IOException {
    Imagery played = read(bytes("lossy-ball.webp"));
    int[] alphas =
        IntStream.range(0, 4)
            .flatMap(i -> IntStream.of(played.frame(i, 0).pixels()))
            .map(pixel -> pixel >>> 24)
            .toArray();
    assertThat(alphas)
        .isEqualTo(
            IntStream.of(read(bytes("frames.png")).frame(0, 0).pixels())
                .map(pixel -> pixel >>> 24)
                .toArray());
  }

  @Test
  void aDrawingIsTheSameOneWhileAFrameLasts() throws IOException {
    Drawing drawing = Picture.drawing(read(bytes("red-then-blue.gif")));
    assertThat(drawing.at(0.1)).isSameAs(drawing.at(0.4)).isNotSameAs(drawing.at(0.5));
    Drawing still = Picture.drawing(read(bytes("lossy.webp")));
    assertThat(still.at(7)).isSameAs(still);
  }

  @Test
  void aDamagedAnimationPlaysUpToTheDamage() throws IOException {
    byte[] whole = bytes("ball.apng");
    Imagery played = read(Arrays.copyOf(whole, whole.length - 40));
    assertThat(played.frameAt(0.65)).isZero();
    assertThat(diagnostics.list()).singleElement().asString().contains("frame 4", "up to frame 3");
  }

  @Test
  void aJpegNeedsAllItsPixelsButNoEndMarker() throws IOException {
    byte[] whole = encoded(noise(64, 64), "jpg");
    assertThat(read(Arrays.copyOf(whole, whole.length - 2)).frame(0, 0).pixels())
        .isEqualTo(read(whole).frame(0, 0).pixels());
    assertThat(read(bytes("no-end-marker.jpg")).width()).isEqualTo(64);
    assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 200)))
        .hasMessageContaining("cut short");
  }

  @ParameterizedTest
  @CsvSource({"frames.png, 12", "restored.gif, 1"})
  void norDoOtherKindsNeedTheirs(String name, int marker) throws IOException {
    byte[] whole = bytes(name);
    assertThat(read(Arrays.copyOf(whole, whole.length - marker)).frame(0, 0).pixels())
        .isEqualTo(read(whole).frame(0, 0).pixels());
    assertThat(diagnostics.list()).isEmpty();
  }

  @Test
  void aPanoramaIsAveragedDownToTheSizeThatIsPainted() throws IOException {
    BufferedImage stripes = new BufferedImage(9248, 300, BufferedImage.TYPE_INT_RGB);
    Arrays.setAll(Pixels.of(stripes), i -> i % 2 * 0xffffff);
    Imagery photo = read(encoded(stripes, "png"));
    Bitmap small = photo.frame(0, 3);
    assertThat(List.of(photo.width(), small.width(), small.height()))
        .containsExactly(9248, 1156, 38);
    assertThat(IntStream.of(small.pixels()).distinct()).containsExactly(0xff808080);
  }

  @Test
  void aLargeFileThatChangesAfterLoadingIsReported() throws IOException {
    BufferedImage image = new BufferedImage(2000, 1300, BufferedImage.TYPE_BYTE_INDEXED);
    Path file = Files.write(folder.resolve("photo.bmp"), encoded(image, "bmp"));
    Imagery photo =
        BitmapFiles.read(Files.readAllBytes(file), file, Location.CALL, diagnostics, pixels -> {});
    Files.write(file, bytes("frames.png"));
    assertThatThrownBy(() -> photo.frame(0, 1)).hasMessageContaining("photo.bmp has changed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"disposals.gif", "ball.apng", "ball.webp", "wide-gamut.png", "lossy-alpha.webp"})
  void aMangledFileIsRefusedAsItLoadsOrElsePlays(String name) throws IOException {
    Random random = new Random(5);
    for (int i = 0; i < 60; i++) {
      byte[] bytes = bytes(name);
      bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
      Optional<Imagery> read = diagnostics.attempt(() -> read(bytes));
      read.ifPresent(
          played -> assertThat(played.frame(played.frameAt(0.7), 1).pixels()).isNotEmpty());
    }
    assertThat(diagnostics.list())
        .isNotEmpty()
        .allMatch(each -> each.code().matches("bad-image|limit"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"lossy.webp", "wide-gamut.webp"})
  void aWebpThatLacksPixelsIsReported(String name) throws IOException {
    byte[] whole = bytes(name);

    assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 8)))
        .hasMessageContaining("cut short");
  }
}
