package dev.toonreel.render.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.raster.Detail;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.picture.raster.TestImages;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.Playhead;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Shot;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramePainterTest {
  private static final Size SIZE = new Size(480, 270);
  private static final Color CLEAR = new Color(0, true);
  private static final AffineTransform WHOLE = new AffineTransform();

  /** A bubble, a caption and a title; a walk, a zoom, and a fade to a clear place. */
  private static final String BUSY =
"""
place: meadow
title: Hi
solids: [{x: 0.7, y: 0.65, width: 0.2, height: 0.07}]
cast: {ada: {x: 0.2}}
script:
  - together: [{who: ada, say: Hello!}, {caption: Later}, {who: ada, walk: 0.4}]
  - {camera: {zoom: 1.3}, for: 0.3}
  - wait: 0.6
  - {place: transparent, transition: fade}
  - wait: 0.6
""";

  private static List<Frame> frames(String scene, int count, boolean overlay) {
    Performance performance = Scenes.load(scene).performance();
    Playhead playhead = performance.play();
    return IntStream.range(0, count)
        .mapToObj(i -> playhead.frame(performance.duration() * i / count, overlay))
        .toList();
  }

  private static Layer layer(Layer.Kind kind, double depth, Color color, Shape shape) {
    return new Layer(
        kind, depth, WHOLE, List.of(new Placed(new Sketch().fill(shape, color).drawing(), WHOLE)));
  }

  private static FramePainter painter() {
    return new FramePainter(Size.DEFAULT, SIZE, Detail.FINE);
  }

  private static BufferedImage paint(FramePainter painter, Frame frame) {
    BufferedImage image =
        new BufferedImage(SIZE.width(), SIZE.height(), BufferedImage.TYPE_INT_ARGB_PRE);
    Arrays.fill(TestImages.pixels(image), 0x12345678);
    painter.paint(frame, image);
    return image;
  }

  private static int[] pixels(Frame frame) {
    return TestImages.pixels(paint(painter(), frame));
  }

  /** Returns the premultiplied pixel at a point of the picture, given in stage pixels. */
  private static int at(int[] pixels, double x, double y) {
    return pixels[((int) (y / 4)) * SIZE.width() + (int) (x / 4)];
  }

  @Test
  void pixelsAreTheSameCachedOrNotAndOnAnyThread() {
    List<Frame> frames = frames(BUSY, 24, false);
    FramePainter shared = painter();
    List<BufferedImage> together =
        frames.parallelStream().map(frame -> paint(shared, frame)).toList();
    for (int i = 0; i < frames.size(); i++) {
      assertThat(Arrays.mismatch(TestImages.pixels(together.get(i)), pixels(frames.get(i))))
          .as("frame " + i)
          .isEqualTo(-1);
    }
  }

  @Test
  void repaintingGivesTheSamePixelsAndNamesEveryBlockThatChanged() {
    FramePainter painter = painter();
    int width = SIZE.width();
    BufferedImage image = new BufferedImage(width, SIZE.height(), BufferedImage.TYPE_INT_ARGB_PRE);
    int[] copy = new int[width * SIZE.height()];
    int[] copied = {0};
    for (Frame frame : frames(BUSY, 24, false)) {
      painter
          .repaint(frame, image)
          .forEachRow(
              (from, count) -> {
                System.arraycopy(TestImages.pixels(image), from, copy, from, count);
                copied[0] += count;
              });
      assertThat(Arrays.mismatch(copy, pixels(frame))).isEqualTo(-1);
    }
    assertThat(copied[0]).isLessThan(20 * copy.length);
  }

  @Property(seed = "5", tries = 40)
  void stillLayersAmongMovingOnesGiveWhatPaintingInOrderDoes(@ForAll long seed) {
    Random random = new Random(seed);
    List<Layer> mixed = new ArrayList<>();
    List<Layer> plain = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      Shape oval =
          Sketch.oval(
              random.nextDouble(1920),
              random.nextDouble(1080),
              random.nextDouble(40, 600),
              random.nextDouble(40, 400));
      Color color = new Color(random.nextInt() | 0x80000000, true);
      double depth = random.nextInt(5);
      mixed.add(
          layer(random.nextBoolean() ? Layer.Kind.STILL : Layer.Kind.MOVING, depth, color, oval));
      plain.add(layer(Layer.Kind.MOVING, depth, color, oval));
    }
    assertThat(
            TestImages.psnr(
                paint(painter(), new Frame(new Shot(Color.RED, mixed))),
                paint(painter(), new Frame(new Shot(Color.RED, plain)))))
        .isGreaterThan(70);
  }

  @Test
  void realArtworkMatchesJava2d() {
    Shot shot = frames("cast: {ada: person}", 1, false).get(0).shot();
    List<BufferedImage> images = new ArrayList<>();
    for (boolean ownFill : List.of(true, false)) {
      BufferedImage image = new BufferedImage(960, 540, BufferedImage.TYPE_INT_RGB);
      try (Surface surface = new Surface(image, Detail.FINE, ownFill)) {
        shot.layers()
            .forEach(
                layer ->
                    layer
                        .pieces()
                        .forEach(
                            piece ->
                                surface.draw(piece, AffineTransform.getScaleInstance(0.5, 0.5))));
      }
      images.add(image);
    }
    assertThat(TestImages.psnr(images.get(0), images.get(1))).isGreaterThan(45);
  }

  @Test
  void theCameraCentresAndZooms() {
    Placed box =
        new Placed(
            new Sketch().fill(new Rectangle(500, 300, 100, 50), Color.BLUE).drawing(), WHOLE);
    Layer layer =
        new Layer(
            Layer.Kind.MOVING, 0, new Viewpoint(500, 300, 2).transform(1920, 1080), List.of(box));
    int[] image = pixels(new Frame(new Shot(Color.RED, List.of(layer))));
    assertThat(List.of(at(image, 962, 542), at(image, 1158, 638))).containsOnly(0xff0000ff);
    assertThat(List.of(at(image, 958, 542), at(image, 1162, 638), at(image, 1158, 642)))
        .containsOnly(0xffff0000);
  }

  @Test
  void aFadeMixesBothShotsAndKeepsWhatStandsOnStageSolid() {
    List<Layer> box = List.of(layer(Layer.Kind.MOVING, 0, Color.GREEN, new Rectangle(100, 100)));
    int[] image =
        pixels(
            new Frame(
                new Shot(CLEAR, box), new Frame.Fade(new Shot(Color.RED, box), 0.2), List.of()));
    assertThat(List.of(at(image, 500, 500), at(image, 50, 50)))
        .containsExactly(0x33330000, 0xff00ff00);
  }

  @Test
  void transparentOutputIsPremultipliedAndHasAShadow() {
    int[] image =
        pixels(
            frames(
                    "{place: transparent, cast: {ada: person}, script: [{who: ada, say: Hello}]}",
                    75,
                    false)
                .get(1));
    assertThat(at(image, 1900, 20)).isZero();
    assertThat(at(image, 960, 1002) >>> 24).isBetween(30, 100);
    assertThat(
            Arrays.stream(image)
                .filter(p -> Math.max(p & 255, Math.max(p >> 8 & 255, p >> 16 & 255)) > p >>> 24))
        .isEmpty();
  }

  @Test
  void letteringIsPaintedInItsBoxWhateverTheCamera() {
    Frame frame =
        frames(BUSY.replace("script:", "script:\n  - camera: {zoom: 2, x: 0.2}"), 8, false).get(1);
    int[] image = pixels(new Frame(new Shot(CLEAR, List.of()), null, frame.graphics()));
    assertThat(frame.graphics())
        .extracting(Graphic::kind)
        .containsExactly(Graphic.Kind.CAPTION, Graphic.Kind.BUBBLE, Graphic.Kind.TITLE);
    Rectangle2D caption = frame.graphics().get(0).box();
    Rectangle2D bubble = frame.graphics().get(1).box();
    assertThat(at(image, caption.getX() + 14, caption.getCenterY()) >>> 24).isGreaterThan(200);
    assertThat(at(image, bubble.getX() + 16, bubble.getCenterY())).isEqualTo(0xfffffdf8);
  }

  @Test
  void aTitleKeepsToTheBoxThatBubblesAvoid() {
    Frame frame = frames("{place: transparent, title: Greetings}", 1, false).get(0);
    int[] pixels = pixels(frame);
    Rectangle2D box = frame.graphics().get(0).box();
    assertThat(IntStream.range(0, pixels.length).filter(i -> pixels[i] != 0))
        .isNotEmpty()
        .allMatch(
            i -> box.intersects(new Rectangle(i % SIZE.width() * 4, i / SIZE.width() * 4, 4, 4)));
  }

  @Test
  void theOverlayShowsTheCollisionBoxAndTheGround() {
    String scene = "{place: transparent, cast: {ada: person}}";
    int[] plain = pixels(frames(scene, 1, false).get(0));
    int[] marked = pixels(frames(scene, 1, true).get(0));
    assertThat(at(marked, 960 + 0.15 * 540, 464)).isNotEqualTo(at(plain, 960 + 0.15 * 540, 464));
    assertThat(at(marked, 960 + 0.15 * 540 + 12, 464))
        .isEqualTo(at(plain, 960 + 0.15 * 540 + 12, 464));
    assertThat(at(marked, 100, 994)).isNotZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{duration: 2, place: GIF}",
        "{duration: 2, place: white, props: {sign: {image: GIF, x: 0.5, y: 1, height: 1080}}}",
        "{duration: 2, place: white, cast: {blob: {body: GIF, x: 0.5, height: 800}}}"
      })
  void anAnimatedPicturePlaysFromTheStartAndRepeats(String scene) throws Exception {
    Path gif = Path.of(getClass().getResource("/bitmaps/red-then-blue.gif").toURI());
    FramePainter painter = painter();

    assertThat(frames(scene.replace("GIF", "'" + gif + "'"), 8, false))
        .map(frame -> new Color(at(TestImages.pixels(paint(painter, frame)), 960, 540)))
        .map(color -> color.getRed() > color.getBlue() ? "red" : "blue")
        .containsExactly("red", "red", "blue", "blue", "red", "red", "blue", "blue");
  }
}
