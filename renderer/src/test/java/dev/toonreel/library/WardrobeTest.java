package dev.toonreel.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.puppet.rig.WearSlot;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Moods;
import java.awt.Color;
import java.awt.Paint;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The people, the animals and their clothes, as they are painted. */
class WardrobeTest {
  private static final Library LIBRARY = new Library(new Inputs(), new Shelf());
  private static final Wardrobe WARDROBE = LIBRARY.wardrobe();
  private static final Color MARKER = new Color(0x00ff00);
  private static final Map<String, Double> SEATED =
      Map.of("left leg", 90.0, "right leg", 90.0, "left shin", -90.0, "right shin", -90.0);

  private static Body dressed(String id, String... items) {
    return WARDROBE.dress(
        LIBRARY.figure(id, Location.CALL),
        Stream.of(items).map(item -> WARDROBE.item(item, Location.CALL)).toList());
  }

  private static Posed posed(Body body, View view, Map<String, Double> angles) {
    double[] channels = new double[body.channels().size()];
    angles.forEach((joint, angle) -> channels[body.channels().indexOf(joint)] = angle);
    return body.rig(view).pose(channels, new Placement(0, 0, body.height(), false));
  }

  /** Returns the topmost solid colour at a point. */
  private static Optional<Color> colourAt(Posed posed, Point2D point) {
    Color top = null;
    for (Placed piece : posed.pieces(Expression.NEUTRAL)) {
      Point2D local = Transforms.inverse(piece.transform()).transform(point, null);
      for (Mark mark : piece.drawing().marks()) {
        if (mark instanceof Fill fill
            && fill.paint() instanceof Color color
            && color.getAlpha() == 255
            && fill.bounds().contains(local)
            && fill.shape().contains(local)) {
          top = color;
        }
      }
    }
    return Optional.ofNullable(top);
  }

  private static boolean isMarked(Color color) {
    return color.getGreen() > 150
        && color.getRed() < color.getGreen() * 0.7
        && color.getBlue() < color.getGreen() * 0.7;
  }

  static Stream<Body> figures() {
    return LIBRARY.packs(Kind.BODY).stream()
        .map(pack -> LIBRARY.figure(pack.id(), Location.CALL))
        .filter(Body::dresses)
        .flatMap(
            body ->
                Stream.concat(
                    Stream.of(body),
                    body.builds().keySet().stream()
                        .map(
                            build ->
                                LIBRARY.build(body, new Node.Scalar(build, true, Location.CALL)))));
  }

  @Test
  void everyFigureHasTheSameLimbsInEachViewAndCanReachItsMouth() {
    assertThat(figures())
        .hasSizeGreaterThanOrEqualTo(23)
        .allSatisfy(
            body -> {
              Map<String, Point2D> front = posed(body, View.FRONT, Map.of()).joints();
              for (View view : View.values()) {
                assertThat(body.has(view)).isTrue();
                Posed posed = posed(body, view, Map.of());
                Map<String, Point2D> joints = posed.joints();
                JointSet.TWOS
                    .joints()
                    .forEach(
                        joint ->
                            assertThat(joints.get(joint).getY())
                                .as("%s, %s", body.id(), joint)
                                .isCloseTo(front.get(joint).getY(), Offset.offset(0.2)));
                double arm =
                    joints.get("right arm").distance(joints.get("right forearm"))
                        + joints.get("right forearm").distance(posed.anchor(Anchor.GRIP));
                assertThat(joints.get("right arm").distance(posed.anchor(Anchor.MOUTH)))
                    .as(body.id())
                    .isLessThan(arm);
              }
              assertThat(body.moods()).containsAll(Moods.STANDARD);
            });
    assertThat(LIBRARY.inputs().diagnostics().list()).isEmpty();
  }

  @Test
  void everyItemShowsInEveryView() {
    Body bare = LIBRARY.figure("woman", Location.CALL);
    for (WardrobeItem item : WARDROBE.items()) {
      Body body = bare.dressed(List.of(WARDROBE.garment(item)), List.of());
      for (View view : View.values()) {
        assertThat(paints(posed(body, view, Map.of())))
            .as("%s, %s", item.id(), view)
            .isNotEqualTo(paints(posed(bare, view, Map.of())));
      }
    }
  }

  private static List<Paint> paints(Posed posed) {
    return posed.pieces(Expression.NEUTRAL).stream()
        .flatMap(piece -> piece.drawing().marks().stream())
        .map(mark -> ((Fill) mark).paint())
        .toList();
  }

  @Test
  void noHairStandsOutAboveAHardHat() {
    for (WardrobeItem hair : WARDROBE.items()) {
      if (hair.colorSlots().equals(List.of("hair")) && hair.slot() == WearSlot.HAIR) {
        Posed posed =
            posed(
                dressed("man", hair.id(), "hard_hat").recolored(Map.of("hair", MARKER)),
                View.THREE_QUARTER,
                Map.of());
        double crown = posed.anchor(Anchor.HAT).getY();
        assertThat(
                IntStream.range(-12, 12)
                    .boxed()
                    .flatMap(x -> colourAt(posed, new Point2D.Double(8 * x, crown - 4)).stream()))
            .as(hair.id())
            .isNotEmpty()
            .noneMatch(WardrobeTest::isMarked);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"woman", "girl", "bear"})
  void aRobeCoversTheLegsWhenSeatedAndStriding(String id) {
    Body body = dressed(id, "robe").recolored(Map.of("shirt", MARKER));
    for (Map<String, Double> legs :
        List.of(
            SEATED,
            Map.of("left leg", -25.0, "right leg", 30.0),
            Map.of("left leg", 30.0, "right leg", -25.0))) {
      Map<String, Double> angles = new HashMap<>(legs);
      angles.put("right arm", 170.0);
      Posed posed = posed(body, View.THREE_QUARTER, angles);
      for (String knee : List.of("left shin", "right shin")) {
        Point2D at = posed.joints().get(knee);
        // One of a few points, as a fold or a seam may cross any single one.
        assertThat(
                IntStream.of(-5, 0, 5)
                    .boxed()
                    .flatMap(
                        dx ->
                            colourAt(posed, new Point2D.Double(at.getX() + dx, at.getY() + dx))
                                .stream()))
            .as("%s in %s", knee, legs)
            .anyMatch(WardrobeTest::isMarked);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"t_shirt", "suit"})
  void bentJointsShowNoGap(String top) {
    Posed posed =
        posed(
            dressed("man", top),
            View.THREE_QUARTER,
            Map.of(
                "right arm",
                170.0,
                "right forearm",
                140.0,
                "right leg",
                100.0,
                "right shin",
                -100.0));
    for (String joint : List.of("right arm", "right forearm", "right leg", "right shin")) {
      Point2D at = posed.joints().get(joint);
      assertThat(
              IntStream.range(0, 12)
                  .mapToObj(
                      i ->
                          colourAt(
                              posed,
                              new Point2D.Double(
                                  at.getX() + 12 * Math.cos(i * Math.PI / 6),
                                  at.getY() + 12 * Math.sin(i * Math.PI / 6)))))
          .as(joint)
          .allMatch(Optional::isPresent);
    }
  }
}
