package dev.toonreel.picture.lettering;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LetteringTest {
  private static final String LONG =
      "It was a bright and windy morning, and nobody had seen the sandwich. "
          .repeat(6)
          .substring(0, 400);
  private static final String JAPANESE = "今日はとても良い天気なので公園へ散歩に。".repeat(3);
  private static final Lettering WIDE = new Lettering(Fonts.shipped(), 1920, 1080);
  private static final Lettering TALL = new Lettering(Fonts.shipped(), 1080, 1920);

  private static Rectangle2D face(double x, double y) {
    return new Rectangle2D.Double(x - 100, y, 200, 200);
  }

  private static void assertWhole(Bubble bubble, String text, double width, double height) {
    assertThat(bubble.fits()).isTrue();
    assertThat(String.join("", bubble.text().lines()).replace(" ", ""))
        .isEqualTo(text.replace(" ", ""));
    assertThat(new Rectangle2D.Double(0, 0, width, height).contains(bubble.box())).isTrue();
    Rectangle2D box = bubble.box();
    Rectangle2D ink =
        AffineTransform.getTranslateInstance(box.getCenterX(), box.getCenterY())
            .createTransformedShape(bubble.text().outline())
            .getBounds2D();
    double arc = 2 * bubble.radius();
    assertThat(
            new RoundRectangle2D.Double(
                    box.getX(), box.getY(), box.getWidth(), box.getHeight(), arc, arc)
                .contains(ink))
        .isTrue();
  }

  @Test
  void aShortLineSitsAboveItsSpeakerAndPointsAtThem() {
    Rectangle2D face = face(600, 450);
    Bubble bubble = WIDE.bubble("Morning, Rex!", face, List.of(face), List.of());
    assertThat(bubble.text().lines()).containsExactly("Morning, Rex!");
    assertThat(bubble.box().getMaxY()).isBetween(370.0, 430.0);
    Point2D tip = bubble.tail(face).orElseThrow().tip();
    assertThat(tip.getX()).isBetween(face.getMinX(), face.getMaxX());
    assertThat(tip.getY()).isBetween(420.0, 455.0);
  }

  @ParameterizedTest
  @CsvSource({"1920, 1080, 450", "1080, 1920, 1220", "1080, 1080, 450"})
  void fourHundredCharactersFitOffEveryFace(double width, double height, double heads) {
    List<Rectangle2D> faces = List.of(face(0.3 * width, heads), face(0.7 * width, heads));
    Bubble bubble =
        new Lettering(Fonts.shipped(), width, height).bubble(LONG, faces.get(0), faces, List.of());
    assertWhole(bubble, LONG, width, height);
    assertThat(faces).noneMatch(bubble.box()::intersects);
    assertThat(bubble.text().size()).isGreaterThanOrEqualTo(30);
    assertThat(bubble.box().getMaxY()).isLessThan(heads);
  }

  @Test
  void sixtyJapaneseCharactersFitUprightAtFullSize() {
    Bubble bubble = TALL.bubble(JAPANESE, face(250, 1220), List.of(), List.of());
    assertThat(JAPANESE).hasSize(60);
    assertWhole(bubble, JAPANESE, 1080, 1920);
    assertThat(bubble.text().size()).isEqualTo(56);
  }

  @Test
  void aFaceAtTheTopGetsItsBubbleBeside() {
    Rectangle2D face = face(300, 30);
    Rectangle2D box = WIDE.bubble("Up here!", face, List.of(face), List.of()).box();
    assertThat(box.getMinX()).isGreaterThan(face.getMaxX());
    assertThat(box.getCenterY()).isBetween(face.getMinY(), face.getMaxY());
  }

  @ParameterizedTest
  @CsvSource({"-900, 450, -1, 0", "4000, 450, 1, 0", "900, -800, 0, -1", "900, 3000, 0, 1"})
  void aVoiceFromOutsidePointsOutOfThePicture(double x, double y, int dx, int dy) {
    Bubble bubble = WIDE.bubble("Wait for me!", face(x, y), List.of(), List.of());
    assertWhole(bubble, "Wait for me!", 1920, 1080);
    Tail tail = bubble.tail(face(x, y)).orElseThrow();
    assertThat(
            dx * (tail.tip().getX() - tail.root().getX())
                + dy * (tail.tip().getY() - tail.root().getY()))
        .isGreaterThan(20);
    assertThat(new Rectangle2D.Double(0, 0, 1920, 1080).contains(tail.tip())).isTrue();
  }

  @Test
  void aFaceThatFillsThePictureKeepsItsEyesAndMouth() {
    Rectangle2D face = new Rectangle2D.Double(-100, -100, 1280, 2000);
    Bubble bubble = TALL.bubble("Too close?", face, List.of(face), List.of());
    assertWhole(bubble, "Too close?", 1080, 1920);
    assertThat(bubble.box().getMaxY()).isLessThan(500);
    assertThat(bubble.text().size()).isEqualTo(56);
  }

  @Test
  void aMovedBubbleStopsAtTheEdge() {
    Bubble bubble = WIDE.bubble("Hello", face(600, 450), List.of(), List.of());
    assertThat(bubble.movedBy(30, -5).box().getX()).isEqualTo(bubble.box().getX() + 30);
    assertWhole(bubble.movedBy(5000, -5000), "Hello", 1920, 1080);
  }

  @Test
  void textBeyondAllRoomSaysSo() {
    Bubble bubble = WIDE.bubble(LONG.repeat(30), face(600, 450), List.of(), List.of());
    assertThat(bubble.fits()).isFalse();
    assertThat(new Rectangle2D.Double(0, 0, 1920, 1080).contains(bubble.box())).isTrue();
    assertThat(WIDE.caption(LONG.repeat(30)).fits()).isFalse();
    assertThat(WIDE.title(LONG.repeat(30)).fits()).isFalse();
  }

  @Test
  void titlesKeepTheirWords() {
    TextBlock title = TALL.title("Extraordinarily good");
    assertThat(title.lines()).containsExactly("Extraordinarily", "good");
    assertThat(TALL.titleBox(title)).matches(new Rectangle2D.Double(0, 0, 1080, 1920)::contains);
  }

  @Property(seed = "7", tries = 150)
  void twoBubblesKeepOffFacesAndEachOther(@ForAll long seed, @ForAll boolean upright) {
    Random random = new Random(seed);
    double width = upright ? 1080 : 1920;
    double height = upright ? 1920 : 1080;
    int cast = 2 + random.nextInt(upright ? 3 : 5);
    List<Rectangle2D> faces =
        IntStream.range(0, cast)
            .mapToObj(i -> face((i + 0.5) * width / cast, height - 640 + random.nextInt(300)))
            .toList();
    List<Rectangle2D> taken = new ArrayList<>();
    for (int speaker : random.ints(0, cast).distinct().limit(2).toArray()) {
      String text = LONG.substring(0, 1 + random.nextInt(90));
      Bubble bubble = (upright ? TALL : WIDE).bubble(text, faces.get(speaker), faces, taken);
      assertWhole(bubble, text, width, height);
      assertThat(faces).noneMatch(bubble.box()::intersects);
      assertThat(taken).noneMatch(bubble.box()::intersects);
      Tail tail = bubble.tail(faces.get(speaker)).orElseThrow();
      assertThat(tail.root().distance(tail.tip())).isBetween(20.0, 100.0);
      assertThat(faces)
          .filteredOn(face -> !face.equals(faces.get(speaker)))
          .noneMatch(new Line2D.Double(tail.root(), tail.tip())::intersects);
      taken.add(bubble.box());
    }
  }
}
