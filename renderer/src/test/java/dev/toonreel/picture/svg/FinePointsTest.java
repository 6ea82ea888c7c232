package dev.toonreel.picture.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Cases that Java or Batik, left alone, get wrong without a word. Colours are Chromium's, or the
 * standard's.
 */
class FinePointsTest {
  @TempDir Path folder;

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a closed point has round caps | 000000 | <path d='M50 50z' stroke='#000' stroke-width='16' stroke-linecap='round'/>
          but no butt caps | ffffff | <path d='M50 50z' stroke='#000' stroke-width='16'/>
          a smooth curve after z starts straight | ffffff | <path d='M60 40h30v30zt20 70'/>
          a clip that cuts nothing holds blends in | 22aa77 | <rect width='99' height='99' fill='gold'/><clipPath id='c'><rect width='100' height='100'/></clipPath><g clip-path='url(#c)'><circle cx='50' cy='50' r='9' fill='#2a7' style='mix-blend-mode:multiply'/></g>
          mask-mode alpha | ff0000 | <mask id='m'><rect width='99' height='99'/></mask><rect width='99' height='99' fill='red' style='mask:url(#m);mask-mode:alpha'/>
          mask-mode luminance | ffffff | <mask id='m' mask-type='alpha'><rect width='99' height='99'/></mask><rect width='99' height='99' style='mask:url(#m);mask-mode:luminance'/>
          mask-image | ffffff | <mask id='m'><rect width='9' height='9' fill='#fff'/></mask><rect width='99' height='99' style='mask-image:url(#m)'/>
          a mask on a mask | ffffff | <mask id='n'><rect width='9' height='9' fill='#fff'/></mask><mask id='m' mask='url(#n)'><rect width='99' height='99' fill='#fff'/></mask><rect width='99' height='99' mask='url(#m)'/>
          light-dark | ff0000 | <rect width='99' height='99' style='fill:light-dark(rgb(255, 0, 0), #00f)'/>
          a bare percent in a data URL | ff0000 | <image width='100' height='100' href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'%3E%3Crect width='90%' height='8' fill='%23f00'/%3E%3C/svg%3E"/>
          """)
  void theCentreHasABrowsersColour(String name, String hex, String content) throws IOException {
    Inputs inputs = new Inputs();
    Artwork art = ArtFiles.read(Pictures.write(folder, content), Location.CALL, inputs);

    assertThat(Colors.text(new Color(Pictures.paint(art, 100).getRGB(54, 50))))
        .isEqualTo("#" + hex);
    assertThat(inputs.diagnostics().list()).isEmpty();
  }

  @Test
  void markersGoOnTheCornersOfASquareAndTheQuartersOfACircle() throws Exception {
    BufferedImage shown = shown("drawn-marker-on-basic-shapes");
    int[] xy = {10, 10, 40, 10, 40, 40, 10, 40, 88, 68, 68, 88, 48, 68, 68, 48};

    for (int i = 0; i < xy.length; i += 2) {
      assertThat(shown.getRGB(xy[i], xy[i + 1])).isEqualTo(0xffdd2222);
    }
    assertThat(shown.getRGB(25, 10)).isEqualTo(0xff2277dd);
  }

  @Test
  void regularTextTakesLessInkThanBold() throws Exception {
    int[] pixels = Pictures.pixels(shown("drawn-text-regular-weight"));
    int regular = IntStream.range(0, 5000).map(i -> ~pixels[i] & 255).sum();
    int bold = IntStream.range(5000, 10000).map(i -> ~pixels[i] & 255).sum();

    assertThat(regular).isBetween(bold / 3, bold * 3 / 4);
  }

  private BufferedImage shown(String name) throws Exception {
    Path file = Path.of(getClass().getResource("/svg/" + name + ".svg").toURI());
    return Pictures.paint(ArtFiles.read(file, Location.CALL, new Inputs()), 100);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<feColorMatrix type='tint'/> | <feColorMatrix> has type \"tint\"",
        "<feOffset dx='20%'/> | <feOffset> has dx \"20%\"",
        "<feGaussianBlur stdDeviation='-1'/> | <feGaussianBlur> has stdDeviation \"-1\"",
        "<feDiffuseLighting/> | draws nothing, as it holds no light",
        "<feConvolveMatrix kernelMatrix='1 2'/> | do not fit together",
        "<feOffset in='BackgroundImage'/> | cannot use BackgroundImage",
        "<feFlood result='ink'/><feOffset in='inc'/> | which is no earlier result",
        "<feConvolveMatrix order='1' kernelMatrix='2' divisor='0'/> | has divisor",
        "<feDiffuseLighting><feDistantLight/><fePointLight/></feDiffuseLighting> | holds one light"
      })
  void aFaultyFilterIsWarnedOfInPlainWords(String step, String words) throws IOException {
    Inputs inputs = new Inputs();
    ArtFiles.read(
        Pictures.write(
            folder,
            "<filter id='f'>" + step + "</filter><rect width='9' height='9' filter='url(#f)'/>"),
        Location.CALL,
        inputs);

    assertThat(inputs.diagnostics().list()).singleElement().asString().contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "<clipPath id='a'><g><circle r='5'/></g></clipPath> | clip-path | a browser leaves it out",
        "<pattern id='a' patternUnits='px' width='1' height='1'/> | fill | has patternUnits",
        "<radialGradient id='a' fr='.5'><stop/><stop/></radialGradient> | fill | ends where it starts"
      })
  void aFaultyDefinitionIsWarnedOf(String definition, String use, String words) throws IOException {
    Inputs inputs = new Inputs();
    ArtFiles.read(
        Pictures.write(folder, definition + "<rect width='9' height='9' " + use + "='url(#a)'/>"),
        Location.CALL,
        inputs);

    assertThat(inputs.diagnostics().list()).singleElement().asString().contains(words);
  }

  /** Batik's own table is no guide: it has gainsboro and others wrong. */
  @Test
  void everyKeywordIsAsInABrowser() throws Exception {
    Path table = Path.of(getClass().getResource("/svg/keywords.csv").toURI());

    assertThat(
            Colors.names().stream()
                .filter(name -> !name.equals("transparent"))
                .map(name -> name + "," + Colors.text(Colors.parse(name).orElseThrow())))
        .hasSize(148)
        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(table));
  }

  @ParameterizedTest
  @CsvSource({
    "M5 50a45 45 0 0 1 90 0a45 45 0 0 1-90 0z, 5, 5, 90, 90",
    "M5 50a45 45 0 1 0 90 0z, 5, 50, 90, 45",
    "M0 0h1zM10 50a1 2 90 0 1 80 0z, 0, 0, 90, 50",
    "M10 50a1 2 90 0 1 80 0z, 10, 30, 80, 20"
  })
  void halfAnEllipseIsExact(String d, double x, double y, double width, double height)
      throws IOException {
    Path file = Pictures.write(folder, "<path d='" + d + "'/>");
    Rectangle2D box = ArtFiles.read(file, Location.CALL, new Inputs()).drawing().bounds();

    assertThat(new double[] {box.getX(), box.getY(), box.getWidth(), box.getHeight()})
        .containsExactly(new double[] {x, y, width, height}, within(0.001));
  }

  @Test
  void aCmykPhotoIsNotWashedOut() throws Exception {
    // Made with: convert -size 8x8 xc:#2a7 -colorspace CMYK -strip -quality 100 cmyk.jpg
    Path file = Path.of(getClass().getResource("/svg/bitmaps/cmyk.jpg").toURI());
    BufferedImage shown = Pictures.paint(ArtFiles.read(file, Location.CALL, new Inputs()), 8);

    assertThat(Pictures.difference(shown.getRGB(4, 4), 0x22aa77)).isLessThan(4);
  }

  @Test
  void aLongTransformCountsEachTimeItIsUsed() throws IOException {
    Path file =
        Pictures.write(
            folder,
            "<g id='a' transform='scale(1)"
                + " ".repeat(1_000_000)
                + "scale(1)'/>"
                + "<use href='#a'/>".repeat(50));

    assertThatThrownBy(() -> ArtFiles.read(file, Location.CALL, new Inputs()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("past the limit");
  }
}
