package dev.toonreel.picture.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Sketch;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

public class CoverageFillTest {
  static final int WIDTH = 320;
  static final int HEIGHT = 256;

  static BufferedImage painted(
      Drawing drawing, AffineTransform transform, boolean alpha, boolean ownFill) {
    BufferedImage image =
        new BufferedImage(
            WIDTH, HEIGHT, alpha ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_INT_RGB);
    try (Surface surface = new Surface(image, Detail.FINE, ownFill)) {
      surface.clear(alpha ? new Color(0, true) : new Color(0x88ccee));
      surface.draw(drawing, transform);
    }
    return image;
  }

  static double againstJava2d(Drawing drawing, AffineTransform transform, boolean alpha) {
    BufferedImage reference = painted(Drawing.EMPTY, transform, alpha, false);
    Graphics2D g = reference.createGraphics();
    g.transform(transform);
    drawing.paint(g);
    g.dispose();
    return TestImages.psnr(painted(drawing, transform, alpha, true), reference);
  }

  /** Returns lines and curves that cross themselves and every edge of the picture. */
  private static Path2D tangle(Random random, int rule) {
    Path2D path = new Path2D.Double(rule);
    path.moveTo(random.nextDouble(WIDTH), random.nextDouble(HEIGHT));
    for (int i = random.nextInt(2, 7); i > 0; i--) {
      double[] p = random.doubles(6, -80, WIDTH + 60).toArray();
      switch (random.nextInt(8)) {
        case 0 -> path.moveTo(p[0], p[1]);
        case 1 -> path.closePath();
        case 2, 3 -> path.lineTo(p[0], p[1]);
        case 4, 5 -> path.quadTo(p[0], p[1], p[2], p[3]);
        default -> path.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
      }
    }
    return path;
  }

  private static Color color(Random random) {
    return new Color(random.nextInt(), random.nextBoolean());
  }

  static AffineTransform view(Random random) {
    AffineTransform view =
        AffineTransform.getRotateInstance(random.nextDouble(6.3), WIDTH / 2.0, HEIGHT / 2.0);
    view.translate(WIDTH / 2.0, HEIGHT / 2.0);
    view.scale(
        random.nextDouble(0.3, 2) * (random.nextBoolean() ? 1 : -1), random.nextDouble(0.3, 2));
    view.translate(-WIDTH / 2.0, -HEIGHT / 2.0);
    return view;
  }

  @Property(seed = "45", tries = 200)
  void fillsMatchJava2d(@ForAll long seed, @ForAll boolean evenOdd, @ForAll boolean alpha) {
    Random random = new Random(seed);
    int rule = evenOdd ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO;
    Drawing drawing =
        new Drawing(
            Stream.generate(() -> new Fill(tangle(random, rule), color(random))).limit(3).toList());
    assertThat(againstJava2d(drawing, view(random), alpha)).isGreaterThan(45);
  }

  @Property(seed = "46", tries = 200)
  void strokesThatOverlapThemselvesMatchJava2d(@ForAll long seed, @ForAll boolean alpha) {
    Random random = new Random(seed);
    Shape stroke = Sketch.stroked(tangle(random, Path2D.WIND_NON_ZERO), random.nextDouble(0.3, 30));
    assertThat(
            againstJava2d(
                new Drawing(List.of(new Fill(stroke, color(random)))), view(random), alpha))
        .isGreaterThan(45);
  }

  @Test
  void coverageIsTheAreaAndDoublingAShapeAddsNone() {
    Path2D twice = new Path2D.Double(new Rectangle2D.Double(63.5, 10.25, 2.25, 2.75));
    twice.append(new Path2D.Double(twice), false);
    BufferedImage image =
        painted(
            new Drawing(List.of(new Fill(twice, Color.RED))), new AffineTransform(), true, true);
    assertThat(image.getAlphaRaster().getSamples(62, 10, 5, 2, 0, (int[]) null))
        .containsExactly(0, 96, 191, 143, 0, 0, 128, 255, 191, 0);
  }

  @Property(seed = "49", tries = 60)
  void aRoughDiscKeepsItsAreaAndItsEdgeWithinHalfAPixel(@ForAll long seed) {
    double radius = new Random(seed).nextDouble(4, 120);
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB_PRE);
    try (Surface surface = new Surface(image, Detail.ROUGH)) {
      surface.draw(
          new Sketch().fill(Sketch.oval(160, 128, radius, radius), Color.RED).drawing(),
          new AffineTransform());
    }
    double area = 0;
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        int alpha = image.getRGB(x, y) >>> 24;
        area += alpha / 255.0;
        double depth = radius - Math.hypot(x + 0.5 - 160, y + 0.5 - 128);
        if (Math.abs(depth) > 0.5 + Math.sqrt(0.5)) {
          assertThat(alpha).isEqualTo(depth > 0 ? 255 : 0);
        }
      }
    }
    assertThat(Math.sqrt(area / Math.PI))
        .isCloseTo(radius, org.assertj.core.data.Offset.offset(0.1));
  }

  @Test
  void aShapeFarLargerThanThePictureFillsItsShare() {
    Drawing half =
        new Drawing(List.of(new Fill(Sketch.polygon(-1e9, -1e9, 1e9, 1e9, -1e9, 1e9), Color.RED)));
    BufferedImage image = painted(half, new AffineTransform(), true, true);
    assertThat(image.getAlphaRaster().getSamples(199, 200, 3, 1, 0, (double[]) null))
        .containsExactly(new double[] {255, 127.5, 0}, org.assertj.core.data.Offset.offset(0.5));
  }

  @Test
  void whatItCannotFillGoesToJava2dInOrder() {
    Path2D comb = new Path2D.Double();
    for (int i = 0; i < 600; i++) {
      comb.append(new Rectangle2D.Double(i * 0.5, 0, 0.25, HEIGHT), false);
    }
    Drawing drawing =
        new Drawing(
            List.of(
                new Fill(Sketch.oval(100, 100, 90, 90), Color.RED),
                new Fill(
                    Sketch.oval(150, 100, 90, 90),
                    new java.awt.GradientPaint(0, 0, Color.BLUE, 300, 0, Color.GREEN)),
                new Fill(comb, Color.BLACK),
                new Fill(Sketch.oval(200, 100, 90, 90), Color.YELLOW)));
    assertThat(againstJava2d(drawing, new AffineTransform(), false)).isGreaterThan(45);
  }
}
