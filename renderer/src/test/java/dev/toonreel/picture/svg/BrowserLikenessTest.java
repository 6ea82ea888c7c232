package dev.toonreel.picture.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserLikenessTest {
  private static final Map<String, String> WARNINGS =
      Map.of(
          "typed-dangling-paint-url", "svg-reference",
          "typed-dangling-use", "svg-reference",
          "typed-path-trailing-garbage", "svg-value",
          "typed-unknown-element", "svg-unsupported");

  private static Path folder() throws URISyntaxException {
    return Path.of(BrowserLikenessTest.class.getResource("/svg").toURI());
  }

  static List<String> pictures() throws IOException, URISyntaxException {
    try (Stream<Path> files = Files.list(folder())) {
      return files
          .filter(file -> Names.ending(file).equals("png"))
          .map(Names::stem)
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pictures")
  void drawsAsAnIndependentRendererDoes(String name) throws Exception {
    Inputs inputs = new Inputs();
    Artwork art = ArtFiles.read(folder().resolve(name + ".svg"), Location.CALL, inputs);
    int[] actual = Pictures.pixels(Pictures.paint(art, 200));
    int[] expected = Pictures.pixels(ImageIO.read(folder().resolve(name + ".png").toFile()));
    int[] errors =
        IntStream.range(0, expected.length)
            .map(i -> Pictures.difference(actual[i], expected[i]))
            .toArray();

    // Renderers smooth edges differently, but a wrong shape or colour breaks one of these.
    assertThat(IntStream.of(errors).filter(error -> error > 100).count()).isLessThan(20);
    assertThat(IntStream.of(errors).average().orElseThrow()).isLessThan(2.2);
    assertThat(inputs.diagnostics().list().stream().map(Diagnostic::code))
        .containsExactlyElementsOf(Stream.ofNullable(WARNINGS.get(name)).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"filters", "patterns", "gradients", "clips", "blends"})
  void threadsAndEarlierZoomsChangeNoPixel(String name) throws Exception {
    Path file = folder().resolve(name + ".svg");
    Artwork shared = ArtFiles.read(file, Location.CALL, new Inputs());
    List<BufferedImage> painted =
        IntStream.range(0, 8)
            .parallel()
            .mapToObj(i -> Pictures.paint(shared, 40 + i % 4 * 20))
            .toList();
    Artwork fresh = ArtFiles.read(file, Location.CALL, new Inputs());
    assertThat(Pictures.pixels(painted.get(7)))
        .isEqualTo(Pictures.pixels(Pictures.paint(fresh, 100)));
  }
}
