package dev.toonreel.picture.raster;

import static dev.toonreel.picture.raster.CoverageFillTest.HEIGHT;
import static dev.toonreel.picture.raster.CoverageFillTest.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Gradients, clips, masks and faded groups, as our own fill paints them. */
class ShadingTest {
  private static Drawing svg(String content) throws IOException {
    Path file = Files.createTempFile("shading", ".svg");
    try {
      Files.writeString(file, "<svg viewBox='0 0 320 256'>" + content + "</svg>");
      Inputs inputs = new Inputs();
      Drawing drawing = ArtFiles.read(file, Location.CALL, inputs).drawing();
      assertThat(inputs.diagnostics().list()).isEmpty();
      return drawing;
    } finally {
      Files.delete(file);
    }
  }

  private static String oneOf(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String oval(Random random, String fill) {
    return "<ellipse cx='%d' cy='%d' rx='%d' ry='%d' fill='%s'/>"
        .formatted(
            random.nextInt(WIDTH),
            random.nextInt(HEIGHT),
            random.nextInt(40, 200),
            random.nextInt(40, 200),
            fill);
  }

  private static String gradient(Random random, String kind, String geometry) {
    return "<%sGradient id='%1$s' %s spreadMethod='%s'><stop stop-color='#%06x'/><stop offset='1' stop-color='#%06x' stop-opacity='%s'/></%1$sGradient>"
        .formatted(
            kind,
            geometry,
            oneOf(random, "pad", "repeat", "reflect"),
            random.nextInt(1 << 24),
            random.nextInt(1 << 24),
            oneOf(random, "1", "1", "0.3"));
  }

  private static String tiledBitmap(Random random) throws IOException {
    BufferedImage noise = new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB);
    noise.setRGB(0, 0, 4, 4, random.ints(16).toArray(), 0, 4);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(noise, "png", png);
    return "<pattern id='bitmap' width='.4' height='.4'><image width='60' height='60' href='data:image/png;base64,%s'/></pattern>"
        .formatted(Base64.getEncoder().encodeToString(png.toByteArray()));
  }

  private static String group(Random random, int depth) {
    String effect =
        oneOf(
            random,
            "",
            "opacity='0.6'",
            "clip-path='url(#clip)'",
            "mask='url(#mask)'",
            "style='mix-blend-mode:multiply'");
    return "<g %s>%s%s%s</g>"
        .formatted(
            effect,
            oval(random, oneOf(random, "url(#linear)", "url(#radial)", "url(#bitmap)")),
            depth == 0 ? "" : group(random, depth - 1),
            oval(random, oneOf(random, "url(#linear)", "#c44", "#2488")));
  }

  @Property(seed = "47", tries = 120)
  void nestedEffectsMatchJava2d(@ForAll long seed, @ForAll boolean alpha) throws IOException {
    Random random = new Random(seed);
    Drawing drawing =
        svg(
            gradient(random, "linear", "x1='.2' x2='.6' y2='.3'")
                + gradient(random, "radial", "r='.3' fx='" + oneOf(random, ".4", "1") + "'")
                + ("<clipPath id='clip'>" + oval(random, "red") + "</clipPath>")
                + ("<mask id='mask'>" + oval(random, "url(#linear)") + "</mask>")
                + tiledBitmap(random)
                + group(random, 2));
    assertThat(CoverageFillTest.againstJava2d(drawing, CoverageFillTest.view(random), alpha))
        .isGreaterThan(45);
  }

  @Test
  void aLargeGroupShowsNoSeams() throws IOException {
    Drawing drawing =
        svg(
            gradient(new Random(1), "radial", "")
                + "<clipPath id='clip'><circle cx='160' cy='128' r='150'/></clipPath>"
                + "<filter id='blur'><feGaussianBlur stdDeviation='5'/></filter>"
                + "<g clip-path='url(#clip)' opacity='.8'>"
                + "<rect width='320' height='256' fill='url(#radial)'/>"
                + "<path d='M20 10L300 250H90z' filter='url(#blur)'/></g>");
    List<BufferedImage> images = new ArrayList<>();
    for (boolean ownFill : List.of(true, false)) {
      BufferedImage image = new BufferedImage(1280, 1024, BufferedImage.TYPE_INT_ARGB_PRE);
      try (Surface surface = new Surface(image, Detail.FINE, ownFill)) {
        surface.draw(drawing, AffineTransform.getScaleInstance(4, 4));
      }
      images.add(image);
    }
    // One wrong row would bring it down to about 35.
    assertThat(TestImages.psnr(images.get(0), images.get(1))).isGreaterThan(50);
  }

  /** The shortest ramp is a hard edge, too steep for fixed point. */
  @Property(seed = "48", tries = 60)
  void aLinearRampIsProportionalToDistance(@ForAll long seed)
      throws IOException, NoninvertibleTransformException {
    Random random = new Random(seed);
    double length = Double.parseDouble(oneOf(random, "0.00001", "40", "300", "100000"));
    Drawing drawing =
        svg(
            "<linearGradient id='g' gradientUnits='userSpaceOnUse' x1='100' x2='"
                + (100 + length)
                + "'><stop/><stop offset='1' stop-color='#fff'/></linearGradient>"
                + "<rect x='-900' y='-900' width='2000' height='2000' fill='url(#g)'/>");
    AffineTransform view = CoverageFillTest.view(random);
    BufferedImage image = CoverageFillTest.painted(drawing, view, false, true);
    for (int i = 0; i < 200; i++) {
      int x = random.nextInt(WIDTH);
      int y = random.nextInt(HEIGHT);
      double along = view.inverseTransform(new Point2D.Double(x + 0.5, y + 0.5), null).getX();
      assertThat((double) (image.getRGB(x, y) & 255))
          .isCloseTo(255 * Math.max(0, Math.min(1, (along - 100) / length)), within(0.7));
    }
  }
}
