package dev.toonreel.puppet.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.puppet.cutout.Cutout;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected positions are read off the files' own coordinates. */
class ExportedCharactersTest {
  private static final Path EXAMPLES = Path.of("src/test/resources/characters");
  private static final Placement ORIGIN = new Placement(0, 0, 540, false);
  private static final Expression SPEAKING = new Expression("neutral", false, Mouth.D);

  @TempDir Path folder;
  private final Inputs inputs = new Inputs();

  private Body example(String name) {
    return BodyFiles.read(EXAMPLES.resolve(name), Location.CALL, inputs);
  }

  private Body drawing(String content) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("own.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 400 400'>" + content + "</svg>");
    return BodyFiles.read(file, Location.CALL, inputs);
  }

  private static String box(String id, int x, int y, int width, int height) {
    return "<rect id='%s' x='%d' y='%d' width='%d' height='%d'/>"
        .formatted(id, x, y, width, height);
  }

  private static BodyReport.JointReport joint(Body body, String name) {
    return body.describe().views().get(0).joints().stream()
        .filter(joint -> joint.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static Posed posed(Body body, Map<String, Double> values) {
    double[] channels = new double[body.channels().size()];
    values.forEach((name, value) -> channels[body.channels().indexOf(name)] = value);
    return body.rig(View.FRONT).pose(channels, ORIGIN);
  }

  @ParameterizedTest
  @CsvSource({
    "gardener-flat-layers.svg, left arm, torso, 139, 199",
    "gardener-flat-layers.svg, right forearm, right arm, 262, 262",
    "gardener-flat-layers.svg, left leg, body, 177, 324",
    "gardener-flat-layers.svg, head, torso, 200, 176",
    "astronaut-t-pose.svg, right arm, torso, 315, 202",
    "astronaut-t-pose.svg, left shin, left leg, 235, 404",
    "owl-wings.svg, left arm, torso, 110, 150",
    "owl-wings.svg, head, torso, 160, 132",
    "bear-layers, head, torso, 256, 200"
  })
  void aPartTurnsWhereItMeetsItsParent(
      String file, String name, String parent, double x, double y) {
    BodyReport.JointReport joint = joint(example(file), name);

    assertThat(joint.parent()).isEqualTo(parent);
    assertThat(Math.hypot(joint.x() - x, joint.y() - y)).isLessThan(10);
    assertThat(inputs.diagnostics().list()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gardener-flat-layers.svg",
        "astronaut-t-pose.svg",
        "owl-wings.svg",
        "bear-layers"
      })
  void armsHangAtRestAndAWaveGoesUpAndOutwards(String file) {
    Body body = example(file);
    Point2D shoulder = posed(body, Map.of()).joints().get("right arm");
    Point2D hanging = posed(body, Map.of()).anchor(Anchor.GRIP);
    Point2D waving =
        posed(body, Map.of("right arm", 84.0, "right forearm", 50.0)).anchor(Anchor.GRIP);

    assertThat(hanging.getY() - shoulder.getY())
        .isGreaterThan(2 * Math.abs(hanging.getX() - shoulder.getX()));
    assertThat(waving.getX()).isGreaterThan(shoulder.getX());
    assertThat(waving.getY()).isLessThan(shoulder.getY() - 20);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gardener-flat-layers.svg",
        "owl-wings.svg",
        "bear-layers",
        "duck-facing-left.png"
      })
  void itStandsOnTheGroundAtItsHeightAndMovesAsItSpeaks(String file) {
    Posed posed = posed(example(file), Map.of());
    List<Point2D> ink = new ArrayList<>();
    for (Placed piece : posed.pieces(Expression.NEUTRAL)) {
      new Silhouette(piece.drawing())
          .points()
          .forEach(point -> ink.add(piece.transform().transform(point, null)));
    }

    assertThat(ink.stream().mapToDouble(Point2D::getY).max().orElseThrow())
        .isCloseTo(0, within(8.0));
    assertThat(ink.stream().mapToDouble(Point2D::getY).min().orElseThrow())
        .isCloseTo(-540, within(8.0));
    assertThat(Boxes.union(posed.pieces(SPEAKING), Placed::bounds).getY()).isLessThan(-545);
  }

  @Test
  void aPictureThatFacesLeftIsMirroredWithItsMouth() {
    Path duck = EXAMPLES.resolve("duck-facing-left.png");
    Body body =
        BodyFiles.read(
            duck,
            Location.CALL,
            inputs,
            new Cutout(true, new Point2D.Double(215, 255), Location.CALL));

    assertThat(posed(body, Map.of()).anchor(Anchor.MOUTH).getX()).isGreaterThan(150);
    assertThat(posed(body, Map.of()).pieces(SPEAKING)).hasSize(2);
    assertThatThrownBy(
            () ->
                BodyFiles.read(
                    duck,
                    Location.CALL,
                    inputs,
                    new Cutout(false, new Point2D.Double(900, 5), Location.CALL)))
        .hasMessageContaining("640x640");
  }

  @Test
  void sidesAreTheViewersAndABackgroundIsLeftOut() throws IOException {
    Body body =
        drawing(
            box("Background", 0, 0, 400, 400)
                + box("Body", 150, 100, 100, 200)
                + box("R_Arm", 135, 110, 20, 120)
                + box("L_Arm", 245, 110, 20, 120));

    assertThat(joint(body, "right arm").x()).isCloseTo(255, within(3.0));
    assertThat(body.describe().views().get(0).height()).isEqualTo(200);
    assertThat(body.describe().text()).contains("swap", "\"Background\" is left out");
  }

  @Test
  void aTailTurnsAtItsRootAndAnEarAtItsFoot() throws IOException {
    Body body =
        drawing(
            box("tail", 240, 260, 120, 20)
                + box("body", 150, 150, 100, 150)
                + box("ear", 170, 0, 20, 90)
                + box("head", 160, 80, 80, 80));

    assertThat(joint(body, "tail").x()).isCloseTo(245, within(6.0));
    assertThat(joint(body, "right ear").y()).isCloseTo(85, within(6.0));
  }

  @Test
  void fourLegsAreToldApartByWhereTheHeadIs() throws IOException {
    Body body =
        drawing(
            box("leg", 130, 200, 20, 100)
                + box("leg 2", 260, 200, 20, 100)
                + box("body", 100, 150, 200, 70)
                + box("leg 3", 110, 200, 20, 100)
                + box("leg 4", 280, 200, 20, 100)
                + box("head", 50, 100, 70, 70));

    assertThat(body.set()).isEqualTo(JointSet.FOURS);
    Map<String, Point2D> joints = posed(body, Map.of()).joints();
    assertThat(joints.get("head").getX()).isGreaterThan(joints.get("front left leg").getX());
    assertThat(joints.get("front left leg").getX())
        .isGreaterThan(joints.get("back right leg").getX());
  }

  @Test
  void aRigWithItsOwnPivotsKeepsItsOtherGroupsAsArtwork() throws IOException {
    String pivot = "<circle id='pivot' cx='200' cy='200' r='1'/>";
    Body body =
        drawing(
            "<g id='torso'>"
                + box("body", 150, 100, 100, 200)
                + box("wing_L", 50, 100, 100, 30)
                + pivot
                + "</g>");

    assertThat(body.channels().names()).endsWith("rot", "torso");
    assertThat(body.describe().views().get(0).assumed()).isEmpty();
  }

  @Test
  void croppedLayersArePutTogetherByName() throws IOException {
    for (String layer :
        List.of(
            "x_0_head 60 60",
            "x_1_body 80 100",
            "x_2_leg_L 20 90",
            "x_3_leg_R 20 90",
            "x_4_arm_R 20 80")) {
      String[] words = layer.split(" ", -1);
      BufferedImage image =
          new BufferedImage(
              Integer.parseInt(words[1]), Integer.parseInt(words[2]), BufferedImage.TYPE_INT_RGB);
      ImageIO.write(image, "png", folder.resolve(words[0] + ".png").toFile());
    }
    Map<String, Point2D> joints =
        posed(BodyFiles.read(folder, Location.CALL, inputs), Map.of()).joints();

    assertThat(
            Stream.of("head", "right arm", "left leg")
                .map(joint -> joints.get(joint).getY())
                .toList())
        .isSorted();
    assertThat(
            Stream.of("left leg", "head", "right leg", "right arm")
                .map(joint -> joints.get(joint).getX())
                .toList())
        .isSorted();
  }

  @Test
  void aFolderWithoutLayersIsRefused() {
    assertThatThrownBy(() -> BodyFiles.read(folder, Location.CALL, inputs))
        .hasMessageContaining("named after a part");
  }

  private static final String FIGURE =
      box("body", 160, 100, 80, 140) + box("head", 160, 20, 80, 85);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id='uuid-5f' data-name='Left Arm'",
        "xmlns:s='http://www.serif.com/' id='a1' s:id='L arm'",
        "id='larm'",
        "id='brazo_izquierdo'",
        "id='hand left'"
      })
  void anArmIsFoundUnderEachEditorsName(String naming) throws IOException {
    Body body = drawing(FIGURE + "<rect " + naming + " x='142' y='105' width='20' height='120'/>");
    assertThat(joint(body, "left arm").x()).isCloseTo(152, within(3.0));
  }

  @Test
  void longLimbsInOnePieceBendInTheMiddleAndStubbyOnesDoNot() throws IOException {
    Body body =
        drawing(
            FIGURE
                + box("right arm", 238, 105, 20, 140)
                + box("left arm", 122, 105, 40, 80)
                + box("left leg", 170, 230, 24, 160)
                + box("right leg", 206, 230, 24, 160));
    assertThat(joint(body, "right forearm").y()).isCloseTo(175, within(8.0));
    assertThat(joint(body, "left shin").y()).isCloseTo(310, within(8.0));
    assertThat(posed(body, Map.of()).joints())
        .containsKey("left foot")
        .doesNotContainKey("left forearm");
    Posed bent = posed(body, Map.of("right forearm", 90.0));
    assertThat(bent.anchor(Anchor.GRIP).getY())
        .isCloseTo(bent.joints().get("right forearm").getY(), within(4.0));
  }

  @ParameterizedTest
  @CsvSource({
    "mouth_closed, mouth_open, mouth_O, inline",
    "Neutral, Ah, W-Oo, none",
    "Rest, A, U, inline",
    "Mouth Smile, Mouth AA, Mouth Oh, none"
  })
  void oneOfSeveralMouthsShowsAtATime(String rest, String open, String round, String display)
      throws IOException {
    String shape = "<rect id='%s' x='190' y='80' width='20' height='10' fill='%s' display='%s'/>";
    Body body =
        drawing(
            FIGURE
                + "<g id='Mouth'><g>"
                + shape.formatted(open, "red", display)
                + shape.formatted(round, "blue", display)
                + shape.formatted(rest, "lime", "inline")
                + "</g></g>");
    assertThat(colours(body, Expression.NEUTRAL)).containsOnly(Color.BLACK, Color.GREEN);
    assertThat(colours(body, SPEAKING)).containsOnly(Color.BLACK, Color.RED);
    assertThat(colours(body, SPEAKING.withMouth(Mouth.F))).containsOnly(Color.BLACK, Color.BLUE);
  }

  private static List<Color> colours(Body body, Expression expression) {
    List<Color> colours = new ArrayList<>();
    for (Placed piece : posed(body, Map.of()).pieces(expression)) {
      var unused =
          piece
              .drawing()
              .recolored(
                  colour -> {
                    colours.add(colour);
                    return colour;
                  });
    }
    return colours;
  }

  @Test
  void theWhiteAroundAJpegIsLeftOut() throws IOException {
    BufferedImage image = new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.fillRect(0, 0, 200, 200);
    g.setColor(Color.BLUE);
    g.fillOval(70, 40, 60, 100);
    g.setColor(Color.WHITE);
    g.fillOval(90, 80, 20, 20);
    Path file = folder.resolve("own.jpg");
    ImageIO.write(image, "jpg", file.toFile());
    Body body = BodyFiles.read(file, Location.CALL, inputs);
    assertThat(body.describe().views().get(0).height()).isCloseTo(100, within(3.0));
    Silhouette shown =
        new Silhouette(posed(body, Map.of()).pieces(Expression.NEUTRAL).get(0).drawing());
    assertThat(shown.contains(new Point2D.Double(100, 90))).isTrue();
    assertThat(shown.contains(new Point2D.Double(74, 44))).isFalse();
  }

  @Test
  void aLayerWithBothLegsIsCutInTwo() throws IOException {
    Body body = drawing(FIGURE + "<path id='Trousers' d='M165 230h70v160h-28v-140h-14v140h-28z'/>");
    assertThat(joint(body, "left shin").x()).isCloseTo(179, within(4.0));
    assertThat(joint(body, "right shin").x()).isCloseTo(221, within(4.0));
  }

  @Test
  void wingsBesideArmsGoWithTheTorso() throws IOException {
    Body body =
        drawing(
            box("wing_L", 40, 60, 120, 60)
                + box("wing_R", 240, 60, 120, 60)
                + box("body", 150, 100, 100, 200)
                + box("arm_L", 135, 110, 20, 120)
                + box("arm_R", 245, 110, 20, 120));
    assertThat(joint(body, "right arm").x()).isCloseTo(255, within(3.0));
    assertThat(body.assumed()).contains("\"wing_R\" goes with the torso");
  }

  @Test
  void aHandOnTheHipGetsItsElbowAndHangsAtRest() throws IOException {
    Body body =
        drawing(
            box("body", 150, 100, 100, 200)
                + "<path id='arm_R' d='M246 120L310 180L254 240' fill='none' stroke='red' stroke-width='24' stroke-linejoin='round' stroke-linecap='round'/>");
    assertThat(joint(body, "right forearm").parent()).isEqualTo("right arm");
    Map<String, Point2D> at = posed(body, Map.of()).joints();
    Point2D shoulder = at.get("right arm");
    Point2D hand = posed(body, Map.of()).anchor(Anchor.GRIP);
    assertThat(new Line2D.Double(shoulder, hand).ptLineDist(at.get("right forearm")))
        .isLessThan(0.06 * shoulder.distance(hand));
    assertThat(hand.getY() - shoulder.getY())
        .isGreaterThan(2 * Math.abs(hand.getX() - shoulder.getX()));
    // The halves are 88 and 82 long, in a drawing 200 tall.
    assertThat(shoulder.distance(hand)).isCloseTo(170 * 540 / 200.0, within(50.0));
  }

  @Test
  void aPaintedSmileOpensButADuckHasNone() {
    Posed bear = posed(example("bear-layers"), Map.of());
    assertThat(bear.pieces(SPEAKING)).hasSize(bear.pieces(Expression.NEUTRAL).size() + 1);
    assertThat(posed(example("duck-facing-left.png"), Map.of()).pieces(SPEAKING)).hasSize(1);
  }

  @Test
  void aPigHasLimbsAndItsMergedCopyIsLeftOut() throws IOException {
    Body body =
        drawing(
            box("preview", 130, 40, 140, 350)
                + box("pig_head", 165, 40, 70, 70)
                + box("pig_body", 150, 100, 100, 200)
                + box("pig_arm_L", 135, 110, 20, 120)
                + box("pig_arm_R", 245, 110, 20, 120)
                + box("pig_leg_L", 160, 290, 30, 100)
                + box("pig_leg_R", 210, 290, 30, 100));
    assertThat(body.channels().names()).contains("right arm", "left leg");
    assertThat(body.assumed()).contains("\"preview\" is left out");
  }

  @ParameterizedTest
  @CsvSource({"155, true", "185, false"})
  void withNoNamedFaceItFacesWhereItsToesPoint(int shoe, boolean left) throws IOException {
    Body body =
        drawing(
            box("body", 160, 60, 80, 180)
                + box("leg_R", 185, 230, 30, 150)
                + box("shoe_R", shoe, 365, 60, 20));
    assertThat(body.assumed().contains("it faces left")).isEqualTo(left);
  }

  @Test
  void aWingThatLiesBackAlongTheBodyIsMarkedForTheWave() throws IOException {
    Body bird =
        drawing(box("body", 80, 150, 240, 140) + "<path id='wing' d='M260 185v34l-150 20v-30z'/>");
    assertThat(bird.settings()).containsEntry("folded", 1.0);
    assertThat(example("owl-wings.svg").settings()).isEmpty();
  }

  @Test
  void aBirdWalksOnItsTalons() throws IOException {
    Body bird =
        drawing(
            box("Talon Left", 170, 280, 10, 70)
                + box("Talon Right", 220, 280, 10, 70)
                + box("body", 140, 150, 120, 140));
    assertThat(bird.set()).isEqualTo(JointSet.TWOS);
  }
}
