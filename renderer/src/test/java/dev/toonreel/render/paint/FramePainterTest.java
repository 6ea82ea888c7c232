package dev.toonreel.render.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.library.Place;
import dev.toonreel.library.SolidLook;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.picture.raster.Detail;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.picture.raster.TestImages;
import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.BodyFiles;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Setting;
import dev.toonreel.stage.Viewpoint;
import dev.toonreel.story.world.Solid;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FramePainterTest {
  private static final Size SIZE = new Size(480, 270);
  private static final Viewpoint WHOLE = new Viewpoint(960, 540, 1);
  private static final Setting SETTING =
      new Setting(
          1920,
          1080,
          OptionalDouble.of(1000),
          List.of(new Solid(new Rectangle2D.Double(1400, 700, 400, 80), null)),
          false);
  private static final Lettering LETTERING = new Lettering(Fonts.shipped(), 1920, 1080);
  private static final Place RED = plain(Color.RED);
  private static final Place CLEAR = plain(new Color(0, true));
  private static final Body PERSON =
      BodyFiles.read(
          BuiltIns.folder("bodies").resolve("person/body.json"), Location.CALL, new Inputs());
  private static final Place MEADOW =
      new Place(
          "meadow",
          Color.WHITE,
          new Placed(
              ArtFiles.read(
                      BuiltIns.folder("places").resolve("meadow/place.svg"),
                      Location.CALL,
                      new Inputs())
                  .drawing(),
              AffineTransform.getTranslateInstance(0, -840)),
          SolidLook.EARTH);

  private static Place plain(Color color) {
    return new Place("plain", color, null, SolidLook.STONE);
  }

  private static Placed box(Color color, double x, double y, double width, double height) {
    return new Placed(
        new Drawing(List.of(new Fill(new Rectangle2D.Double(x, y, width, height), color))),
        new AffineTransform());
  }

  private static Frame.Figure person(double x) {
    Posed posed =
        PERSON
            .rig(View.FRONT)
            .pose(new double[PERSON.channels().names().size()], new Placement(x, 1000, 540, false));
    return new Frame.Figure(
        posed,
        Expression.NEUTRAL,
        null,
        new Point2D.Double(x, 1000),
        540,
        OptionalDouble.of(1000),
        List.of());
  }

  private static Frame empty(Frame.Shot shot, Frame.Fade fade, Placed... props) {
    return new Frame(
        0, shot, fade, List.of(props), List.of(), List.of(), List.of(), List.of(), null);
  }

  private static Frame talking(Place place, Viewpoint camera, double x, double presence) {
    Frame.Figure figure = person(x);
    Rectangle2D face = figure.posed().face();
    Frame.Speech speech =
        new Frame.Speech(LETTERING.bubble("Hello!", face, List.of(), List.of()), face, presence);
    return new Frame(
        0,
        new Frame.Shot(place, camera),
        null,
        List.of(),
        List.of(),
        List.of(figure),
        List.of(speech),
        List.of(new Frame.Card(LETTERING.caption("Later"), presence)),
        new Frame.Card(LETTERING.title("Hi"), presence));
  }

  private static BufferedImage paint(FramePainter painter, Frame frame, int type) {
    BufferedImage image = new BufferedImage(SIZE.width(), SIZE.height(), type);
    Arrays.fill(TestImages.pixels(image), 0x12345678);
    painter.paint(frame, image);
    return image;
  }

  private static BufferedImage paint(Frame frame) {
    return paint(new FramePainter(SETTING, SIZE, false), frame, BufferedImage.TYPE_INT_ARGB_PRE);
  }

  /** Returns the premultiplied pixel at a point of the picture, given in stage pixels. */
  private static int at(BufferedImage image, double x, double y) {
    return TestImages.pixels(image)[((int) (y / 4)) * SIZE.width() + (int) (x / 4)];
  }

  @Test
  void pixelsAreTheSameCachedOrNotAndOnAnyThread() {
    List<Frame> frames =
        IntStream.range(0, 24)
            .mapToObj(
                i ->
                    talking(
                        i % 12 < 9 ? MEADOW : RED,
                        i % 8 < 5 ? WHOLE : new Viewpoint(900 + i % 3, 600, 1.3),
                        400 + i,
                        i / 20.0))
            .toList();
    FramePainter shared = new FramePainter(SETTING, SIZE, false);
    List<BufferedImage> together =
        frames.parallelStream()
            .map(frame -> paint(shared, frame, BufferedImage.TYPE_INT_ARGB_PRE))
            .toList();
    for (int i = 0; i < frames.size(); i++) {
      assertThat(
              Arrays.mismatch(
                  TestImages.pixels(together.get(i)), TestImages.pixels(paint(frames.get(i)))))
          .as("frame " + i)
          .isEqualTo(-1);
    }
  }

  @Test
  void repaintingGivesTheSamePixelsAndNamesEveryBlockThatChanged() {
    FramePainter painter = new FramePainter(SETTING, SIZE, false);
    int width = SIZE.width();
    BufferedImage image = new BufferedImage(width, SIZE.height(), BufferedImage.TYPE_INT_ARGB_PRE);
    int[] copy = new int[width * SIZE.height()];
    int[] copied = {0};
    for (int i = 0; i < 24; i++) {
      Frame frame =
          i == 4
              ? empty(
                  new Frame.Shot(MEADOW, WHOLE), new Frame.Fade(new Frame.Shot(RED, WHOLE), 0.5))
              : talking(
                  i < 16 ? MEADOW : CLEAR,
                  i % 12 < 9 ? WHOLE : new Viewpoint(900, 600, 1.3),
                  100 * i - 200,
                  i / 20.0);
      painter
          .repaint(frame, image)
          .forEach(
              (left, top, right, bottom) -> {
                for (int y = top; y < bottom; y++) {
                  System.arraycopy(
                      TestImages.pixels(image),
                      y * width + left,
                      copy,
                      y * width + left,
                      right - left);
                  copied[0] += right - left;
                }
              });
      assertThat(Arrays.mismatch(copy, TestImages.pixels(paint(frame))))
          .as("frame " + i)
          .isEqualTo(-1);
    }
    assertThat(copied[0]).isLessThan(20 * copy.length);
  }

  @Test
  void realArtworkMatchesJava2d() {
    List<BufferedImage> images = new ArrayList<>();
    for (boolean ownFill : List.of(true, false)) {
      BufferedImage image = new BufferedImage(960, 540, BufferedImage.TYPE_INT_RGB);
      try (Surface surface = new Surface(image, Detail.FINE, ownFill)) {
        AffineTransform view = AffineTransform.getScaleInstance(0.5, 0.5);
        surface.draw(MEADOW.picture(), view);
        person(700).posed().pieces(Expression.NEUTRAL).forEach(piece -> surface.draw(piece, view));
      }
      images.add(image);
    }
    assertThat(TestImages.psnr(images.get(0), images.get(1))).isGreaterThan(45);
  }

  @Test
  void theCameraCentresAndZooms() {
    BufferedImage image =
        paint(
            empty(
                new Frame.Shot(RED, new Viewpoint(500, 300, 2)),
                null,
                box(Color.BLUE, 500, 300, 100, 50)));
    assertThat(List.of(at(image, 962, 542), at(image, 1158, 638))).containsOnly(0xff0000ff);
    assertThat(List.of(at(image, 958, 542), at(image, 1162, 638), at(image, 1158, 642)))
        .containsOnly(0xffff0000);
  }

  @Test
  void thePlaceIsClippedToTheStage() {
    Place spilling =
        new Place("spilling", Color.RED, box(Color.BLUE, -999, -999, 9999, 9999), SolidLook.NONE);
    BufferedImage image = paint(empty(new Frame.Shot(spilling, new Viewpoint(0, 540, 1)), null));
    assertThat(List.of(at(image, 958, 100), at(image, 962, 100)))
        .containsExactly(0xffff0000, 0xff0000ff);
  }

  @Test
  void aFadeMixesBothShotsAndKeepsWhatStandsOnStageSolid() {
    Frame.Fade fade = new Frame.Fade(new Frame.Shot(RED, WHOLE), 0.2);
    BufferedImage image =
        paint(empty(new Frame.Shot(CLEAR, WHOLE), fade, box(Color.GREEN, 0, 0, 100, 100)));
    assertThat(List.of(at(image, 500, 500), at(image, 50, 50)))
        .containsExactly(0x33330000, 0xff00ff00);
  }

  @Test
  void transparentOutputIsPremultipliedAndHasAShadow() {
    BufferedImage image = paint(talking(CLEAR, WHOLE, 400, 0.15));
    assertThat(at(image, 1900, 20)).isZero();
    assertThat(at(image, 400, 1008) >>> 24).isBetween(30, 100);
    assertThat(
            Arrays.stream(TestImages.pixels(image))
                .filter(p -> Math.max(p & 255, Math.max(p >> 8 & 255, p >> 16 & 255)) > p >>> 24))
        .isEmpty();
  }

  @Test
  void letteringComesWithItsPresenceAndIgnoresTheCamera() {
    Frame frame = talking(CLEAR, new Viewpoint(1800, 100, 8), 400, 1);
    Rectangle2D bubble = frame.speeches().get(0).bubble().box();
    Rectangle2D caption = LETTERING.captionBoxes(List.of(frame.captions().get(0).text())).get(0);
    Rectangle2D title = LETTERING.titleCard(frame.title().text());
    BufferedImage image = paint(frame);
    assertThat(at(image, bubble.getX() + 16, bubble.getCenterY())).isEqualTo(0xfffffdf8);
    assertThat(at(image, caption.getX() + 14, caption.getCenterY()) >>> 24).isGreaterThan(200);
    assertThat(at(image, title.getX() + 40, title.getCenterY())).isEqualTo(0xfffff6e0);
    assertThat(TestImages.pixels(paint(talking(CLEAR, new Viewpoint(1800, 100, 8), 400, 0))))
        .containsOnly(0);
  }

  @Test
  void aTitleKeepsToTheBoxThatBubblesAvoid() {
    Frame.Card title = new Frame.Card(LETTERING.title("Greetings"), 1);
    Frame.Shot nothing = new Frame.Shot(CLEAR, new Viewpoint(100, 100, 8));
    int[] pixels =
        TestImages.pixels(
            paint(
                new Frame(
                    0, nothing, null, List.of(), List.of(), List.of(), List.of(), List.of(),
                    title)));
    Rectangle2D box = LETTERING.titleBox(title.text());
    assertThat(IntStream.range(0, pixels.length).filter(i -> pixels[i] != 0))
        .isNotEmpty()
        .allMatch(
            i -> box.intersects(new Rectangle(i % SIZE.width() * 4, i / SIZE.width() * 4, 4, 4)));
  }

  @Test
  void theOverlayShowsTheCollisionBoxAndTheGround() {
    Frame frame = talking(CLEAR, WHOLE, 400, 0);
    BufferedImage plain = paint(frame);
    BufferedImage marked =
        paint(new FramePainter(SETTING, SIZE, true), frame, BufferedImage.TYPE_INT_ARGB_PRE);
    assertThat(at(marked, 400 + 0.15 * 540, 470)).isNotEqualTo(at(plain, 400 + 0.15 * 540, 470));
    assertThat(at(marked, 400 + 0.15 * 540 + 12, 470))
        .isEqualTo(at(plain, 400 + 0.15 * 540 + 12, 470));
    assertThat(at(marked, 1000, 1000)).isNotZero();
  }
}
