package dev.toonreel.picture.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArtFilesTest {
  private static final String RED = "<rect width='100' height='100' fill='red'/>";

  @TempDir Path folder;
  private final Inputs inputs = new Inputs();

  private Artwork read(Path file) {
    return ArtFiles.read(file, Location.CALL, inputs);
  }

  private Artwork read(String content) throws IOException {
    return read(Pictures.write(folder, content));
  }

  private static int middle(Artwork art) {
    return Pictures.paint(art, 10).getRGB(5, 5) & 0xffffff;
  }

  /** Returns a picture 40 wide and 20 tall, red on the left and blue on the right. */
  private static byte[] flag(String format) throws IOException {
    BufferedImage image = new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 800)
        .forEach(i -> image.setRGB(i % 40, i / 40, i % 40 < 20 ? 0xff0000 : 0xff));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }

  @Test
  void plainArtIsNothingButColouredFillsWithTightBounds() throws IOException {
    Drawing drawing =
        read("<clipPath id='c'>"
                + RED
                + "</clipPath><g clip-path='url(#c)'>"
                + "<path d='M10 50Q30 10 50 50' opacity='.5'/><circle cx='70' cy='70' r='10' stroke='red' stroke-width='4'/></g>")
            .drawing();
    assertThat(drawing.marks())
        .hasSize(3)
        .allMatch(mark -> mark instanceof Fill fill && fill.paint() instanceof Color);
    assertThat(drawing.bounds().getY()).isCloseTo(30, within(1e-4));
    assertThat(drawing.bounds().getMaxX()).isCloseTo(82, within(0.01));
  }

  @Test
  void aPropsPivotIsFoundEvenIfHiddenAndIsNotDrawn() throws IOException {
    Artwork art =
        read(
            "<g display='none' transform='scale(2)'><circle id='pivot' cx='5' cy='7' r='90'/>"
                + RED
                + "</g>");
    assertThat(art.pivot()).contains(new Point2D.Double(10, 14));
    assertThat(art.drawing().marks()).isEmpty();
  }

  @Test
  void brokenXmlIsLocated() {
    assertThatThrownBy(() -> read("<g>\n  <rect x=1/></g>"))
        .hasMessageContaining("art.svg:3:11: error: broken XML");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<rect width='9' height='9' fill='bleu'/>",
        "<rect width='9' height='9' transform='spin(3)'/>",
        "<rect width='9' height='calc(1px + 2px)'/>",
        "<rect width='9' height='9' style='clip-path:circle(50%)'/>",
        "<rect width='9' height='9' style='fill:var(--none)'/>",
        "<rect width='9' height='9' filter='url(#gone)'/>",
        "<path d='zM0 0h9v9'/>",
        "<path d='L9 9h9'/>",
        "<foreignObject/>",
        "<script>alert(1)</script>",
        "<animate attributeName='x'/>",
        "<style>rect:has(g){fill:red}</style>",
        "<style>@import 'other.css';</style>",
        "<flowRoot><flowPara>Hello</flowPara></flowRoot>",
        "<text font-family='Papyrus'>Hello</text>",
        "<use href='other.svg#a'/>",
        "<g id='a'><use href='#a'/></g>",
        "<image href='gone.png'/>",
        "<image href='data:image/png;base64,iVBORw0KGgoAAAAN'/>"
      })
  void whatCannotBeDrawnIsWarnedOfWithItsElementAndPlace(String content) throws IOException {
    read("  " + content);
    String tag = content.substring(1).split("[ />]", -1)[0];
    assertThat(inputs.diagnostics().list())
        .singleElement()
        .asString()
        .contains("art.svg:2:3: warning: <" + tag + ">");
  }

  @Test
  void illustratorsEntitiesWorkAndExternalOnesAreNotRead() throws IOException {
    Path outside = Files.writeString(folder.resolve("blue.xml"), RED.replace("red", "blue"));
    String svg =
        """
        <?xml version="1.0" encoding="iso-8859-1"?>
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "missing.dtd" [
        <!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:red"><!ENTITY more SYSTEM "%s">]>
        <svg xmlns="&ns;" viewBox="0 0 9 9"><switch><foreignObject requiredExtensions="ai"/>
        <rect id="café" width="9" height="9" style="&st0;"/></switch>&more;</svg>"""
            .formatted(outside.toUri());
    assertThat(
            middle(
                read(Files.writeString(folder.resolve("a.svg"), svg, StandardCharsets.ISO_8859_1))))
        .isEqualTo(0xff0000);
    assertThat(inputs.diagnostics().list())
        .extracting(Diagnostic::code)
        .containsExactly("svg-outside");
  }

  @Test
  void readsUtf16AndGzip() throws IOException {
    String svg = Files.readString(Pictures.write(folder, RED));
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.svgz")))) {
      out.write(svg.getBytes(StandardCharsets.UTF_8));
    }
    assertThat(middle(read(folder.resolve("a.svgz")))).isEqualTo(0xff0000);
    assertThat(
            middle(read(Files.writeString(folder.resolve("b.svg"), svg, StandardCharsets.UTF_16))))
        .isEqualTo(0xff0000);
  }

  @Test
  void onlyFilesUnderItsOwnFolderAreRead() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Path outside = Files.write(folder.resolve("outside.png"), flag("png"));
    Path beside = Files.write(inner.resolve("my flag.png"), flag("png"));
    Files.createSymbolicLink(inner.resolve("link.png"), outside);
    String images =
        Stream.of("../outside.png", "link.png", outside.toUri().toString(), "my%20flag.png")
            .map("<image href='%s'/>"::formatted)
            .collect(Collectors.joining());
    Path svg = Pictures.write(inner, images);
    assertThat(read(svg).drawing().marks()).hasSize(1);
    assertThat(inputs.files()).containsExactly(svg, beside);
    assertThat(inputs.diagnostics().list())
        .hasSize(3)
        .allMatch(each -> each.code().equals("svg-outside"));
  }

  @Test
  void anSvgMayEmbedAnother() throws IOException {
    byte[] inner = Files.readAllBytes(Pictures.write(folder, RED));
    String data = "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(inner);
    assertThat(read("<image x='10' width='20' href='" + data + "'/>").drawing().bounds())
        .isEqualTo(new Rectangle2D.Double(10, 0, 20, 20));
  }

  @Test
  void aPngIsShownPixelForPixel() throws IOException {
    Path file = Files.write(folder.resolve("flag.png"), flag("png"));
    assertThat(Pictures.pixels(Pictures.paint(read(file), 40)))
        .isEqualTo(Pictures.pixels(ImageIO.read(file.toFile())));
  }

  @Test
  void aPhotoIsTurnedUpright() throws IOException {
    byte[] jpeg = flag("jpg");
    ByteArrayOutputStream tagged = new ByteArrayOutputStream();
    tagged.write(jpeg, 0, 20);
    // An EXIF block with orientation 6: the left edge of the data is the top of the picture.
    tagged.write(
        HexFormat.of()
            .parseHex(
                "ffe100224578696600004d4d002a000000080001011200030000000100060000" + "00000000"));
    tagged.write(jpeg, 20, jpeg.length - 20);
    BufferedImage image =
        Pictures.paint(read(Files.write(folder.resolve("p.jpg"), tagged.toByteArray())), 20);
    assertThat(image.getHeight()).isEqualTo(40);
    assertThat(Pictures.difference(image.getRGB(10, 4), 0xff0000)).isLessThan(10);
  }

  @Test
  void textIsAnchoredAndStandsOnItsBaseline() throws IOException {
    Rectangle2D box =
        read("<text x='50' y='60' font-size='20' text-anchor='middle'> HIH </text>")
            .drawing()
            .bounds();
    assertThat(box.getCenterX()).isCloseTo(50, within(0.3));
    assertThat(box.getMaxY()).isCloseTo(60, within(0.3));
    assertThat(box.getHeight()).isBetween(13.5, 15.0);
  }

  @Test
  void aShadowedShapeStaysSharpAtAHighZoom() throws IOException {
    Artwork art =
        read("<rect x='50' width='50' height='100' style='filter:drop-shadow(5px 0 1px red)'/>");
    BufferedImage image = new BufferedImage(20, 1, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    g.transform(new AffineTransform(60, 0, 0, 60, -2990, -3000));
    art.drawing().paint(g);
    assertThat(List.of(image.getRGB(8, 0), image.getRGB(11, 0))).containsExactly(0, 0xff000000);
  }

  static Stream<String> pastALimit() {
    Function<String, String> doubling =
        level ->
            IntStream.range(0, 20)
                .mapToObj(i -> level.replace("NEXT", "a" + (i + 1)).replace("THIS", "a" + i))
                .collect(Collectors.joining());
    return Stream.of(
        "<g>".repeat(66) + "</g>".repeat(66),
        doubling.apply("<g id='THIS'><use href='#NEXT'/><use href='#NEXT'/></g>"),
        IntStream.range(0, 999)
            .mapToObj(i -> "<use id='a" + i + "' href='#a" + (i + 1) + "'/>")
            .collect(Collectors.joining()),
        "<path d='M0 0H1e6' stroke='red' stroke-dasharray='.001'/>",
        "<filter id='f'>"
            + "<feOffset/>".repeat(129)
            + "</filter><rect width='9' height='9' filter='url(#f)'/>",
        "<style>x" + " g".repeat(20) + "{fill:red}</style>" + "<g>".repeat(60) + "</g>".repeat(60),
        "<path d='M0 0" + "h1v1".repeat(1_000_001) + "'/>",
        "<image href='art.svg'/>",
        // The head of a PNG of 30000 x 30000.
        "<image href='data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAdTAAAHUwCAYAAAAAAAAA'/>");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("pastALimit")
  void aFilePastALimitIsRefused(String content) {
    assertThatThrownBy(() -> read(content))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("past the limit");
  }

  @Test
  void entitiesCannotExpandWithoutEnd() throws IOException {
    String entities =
        IntStream.range(0, 30)
            .mapToObj(i -> "<!ENTITY e" + (i + 1) + " '&e" + i + ";&e" + i + ";'>")
            .collect(Collectors.joining());
    Path file =
        Files.writeString(
            folder.resolve("a.svg"),
            "<!DOCTYPE svg [<!ENTITY e0 'ha'>" + entities + "]><svg id='&e30;'/>");
    assertThatThrownBy(() -> read(file)).hasMessageContaining("entities expand past the limit");
  }
}
