package dev.toonreel.puppet.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigTest {
  /** A body 540 tall with its feet at 200,540; the arm hangs from 260,140 and bends at 260,240. */
  private static final String RIG =
      """
      <g id="left_leg"><rect x="120" y="340" width="60" height="200" fill="blue"/><circle id="pivot1" cx="150" cy="340" r="5"/></g>
      <g id="torso">
        <rect x="140" y="120" width="120" height="220" fill="green"/>
        <g id="head"><rect x="150" width="100" height="120" fill="orange"/><circle id="pivot2" cx="200" cy="120" r="5"/></g>
        <g id="right_arm">
          <rect x="240" y="140" width="40" height="100" fill="red"/>
          <g id="right_forearm"><rect x="240" y="240" width="40" height="100" fill="purple"/><circle id="pivot3" cx="260" cy="240" r="5"/></g>
          <circle id="pivot4" cx="260" cy="140" r="5"/>
        </g>
        <circle id="pivot5" cx="200" cy="340" r="5"/>
      </g>
      """;

  @TempDir Path folder;
  private final Inputs inputs = new Inputs();

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static String svg(String attributes, String content) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' %s>\n%s</svg>"
        .formatted(attributes, content);
  }

  private Body body(String content) throws IOException {
    return BodyFiles.read(
        write("rig.svg", svg("viewBox='0 0 400 540'", content)), Location.CALL, inputs);
  }

  private Body pack(String content, String keys) throws IOException {
    write("rig.svg", svg("viewBox='0 0 400 540'", content));
    return BodyFiles.read(
        write("rig.json", "{\"views\": {\"side\": \"rig.svg\"}, " + keys.replace('\'', '"') + "}"),
        Location.CALL,
        inputs);
  }

  private static Posed pose(Body body, Map<String, Double> values, Placement placement) {
    double[] channels = new double[body.channels().size()];
    values.forEach((name, value) -> channels[body.channels().indexOf(name)] = value);
    return body.rig(View.SIDE).pose(channels, placement);
  }

  private static Posed atRest(Body body) {
    return pose(body, Map.of(), new Placement(300, 560, 540, false));
  }

  private static BufferedImage picture(Consumer<Graphics2D> painter) {
    BufferedImage image = new BufferedImage(600, 600, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    painter.accept(g);
    return image;
  }

  private static BufferedImage picture(Posed posed, Expression expression) {
    return picture(
        g -> {
          for (Placed piece : posed.pieces(expression)) {
            g.setTransform(piece.transform());
            piece.drawing().paint(g);
          }
        });
  }

  private static BufferedImage picture(Body body) {
    return picture(atRest(body), Expression.NEUTRAL);
  }

  private static long differing(BufferedImage a, BufferedImage b) {
    return IntStream.range(0, 600 * 600)
        .filter(
            i ->
                IntStream.of(0, 8, 16, 24)
                    .anyMatch(
                        shift -> {
                          int p = a.getRGB(i % 600, i / 600);
                          int q = b.getRGB(i % 600, i / 600);
                          return Math.max(p >>> 24, q >>> 24) > 64
                              && Math.abs(((p >> shift) & 255) - ((q >> shift) & 255)) > 64;
                        }))
        .count();
  }

  /** The expected picture is drawn box by box with plain Java2D, whose angles run clockwise. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPoseMatchesAPicturePosedIndependently(boolean mirrored) throws IOException {
    Map<String, Double> values =
        Map.of(
            "dx",
            30.0,
            "dy",
            -20.0,
            "rot",
            10.0,
            "torso",
            -15.0,
            "head",
            8.0,
            "right arm",
            70.0,
            "right forearm",
            45.0,
            "left leg",
            40.0);
    BufferedImage actual =
        picture(
            pose(body(RIG), values, new Placement(300, 500, 405, mirrored)), Expression.NEUTRAL);
    BufferedImage expected =
        picture(
            g -> {
              g.translate(300, 500);
              g.scale(mirrored ? -0.75 : 0.75, 0.75);
              g.translate(30 - 200, -20 - 540);
              g.rotate(Math.toRadians(-10), 200, 540);
              box(turned(g, 40, 150, 340), Color.BLUE, 120, 340, 60, 200);
              Graphics2D torso = turned(g, -15, 200, 340);
              box(torso, new Color(0x008000), 140, 120, 120, 220);
              box(turned(torso, 8, 200, 120), new Color(0xffa500), 150, 0, 100, 120);
              Graphics2D arm = turned(torso, 70, 260, 140);
              box(arm, Color.RED, 240, 140, 40, 100);
              box(turned(arm, 45, 260, 240), new Color(0x800080), 240, 240, 40, 100);
            });
    assertThat(differing(actual, expected)).isLessThan(20);
    assertThat(differing(picture(body(RIG)), expected)).isGreaterThan(10_000);
  }

  private static Graphics2D turned(Graphics2D parent, double degrees, double x, double y) {
    Graphics2D g = (Graphics2D) parent.create();
    g.rotate(Math.toRadians(-degrees), x, y);
    return g;
  }

  private static void box(
      Graphics2D g, Color color, double x, double y, double width, double height) {
    g.setColor(color);
    g.fill(new Rectangle2D.Double(x, y, width, height));
  }

  @Test
  void aPositiveAngleSwingsAHangingLimbForwardAndStretchIsAboutTheFeet() throws IOException {
    Placement origin = new Placement(0, 0, 540, false);
    assertThat(
            pose(body(RIG), Map.of("right arm", 90.0), origin)
                .joints()
                .get("right forearm")
                .distance(160, -400))
        .isLessThan(1e-3);
    assertThat(
            pose(body(RIG), Map.of("sx", 0.5, "sy", -0.25), origin)
                .joints()
                .get("right arm")
                .distance(90, -300))
        .isLessThan(1e-3);
  }

  static Stream<String> asEditorsSaveIt() {
    return Stream.of(
        RIG.replaceAll("id=\"([a-z]+)_([a-z]+)\"", "id=\"g$1$2x\" inkscape:label=\"$1 $2\""),
        RIG.replace("_", "_x5F_").replace("right", "Right"),
        RIG.replaceAll("id=\"(head|torso|right_arm)\"", "id=\"$1_2\""),
        RIG.replace("<rect x=\"150\"", "<rect id=\"Head_3\" x=\"150\""),
        "<g inkscape:label='Layer 1' transform='translate(-50 7) scale(0.2645833)'>" + RIG + "</g>",
        RIG.replace(
                "<g id=\"head\">",
                "<g id='head' transform='rotate(30)'><g transform='rotate(-30)'>")
            .replace("cy=\"120\" r=\"5\"/>", "cy='120' r='5'/></g>"),
        RIG
            + "<g style='display:none' id='sketch'><g id='tail'><rect x='-500' width='2000' height='2000'/></g></g>");
  }

  @ParameterizedTest
  @MethodSource("asEditorsSaveIt")
  void editorsHabitsMakeNoDifference(String content) throws IOException {
    Body saved =
        BodyFiles.read(
            write("saved.svg", svg("width='210mm' height='297mm' viewBox='0 0 210 297'", content)),
            Location.CALL,
            inputs);
    Map<String, Double> values = Map.of("head", 30.0, "right arm", 50.0, "right forearm", 20.0);
    Placement placement = new Placement(300, 560, 540, false);
    assertThat(saved.channels().names()).isEqualTo(body(RIG).channels().names());
    assertThat(
            differing(
                picture(pose(saved, values, placement), Expression.NEUTRAL),
                picture(pose(body(RIG), values, placement), Expression.NEUTRAL)))
        .isLessThan(20);
    assertThat(inputs.diagnostics().list()).isEmpty();
  }

  @Test
  void theSetFollowsFromTheJoints() throws IOException {
    assertThat(body(RIG).set()).isEqualTo(JointSet.TWOS);
    assertThat(body(RIG.replace("left_leg", "back-left-leg")).set()).isEqualTo(JointSet.FOURS);
    assertThat(body(RIG.replace("left_leg", "tail")).set()).isEqualTo(JointSet.LEGLESS);
  }

  @Test
  void aStrayLimbInARigWithPivotsIsWarnedOfWithItsLine() throws IOException {
    body(
        "<g id='left-arm'><rect width='20' height='440'/><circle id='pivot' r='1'/></g>\n<g id='left-hand'><rect width='9' height='9'/><circle id='pivot2' r='1'/></g>");

    assertThat(inputs.diagnostics().list())
        .extracting(Diagnostic::code, Diagnostic::line)
        .containsExactly(tuple("outside-limb", 3));
  }

  @Test
  void strokesCountInTheHeightAndPivotsDoNot() throws IOException {
    Body body =
        body(
            "<g id='torso'><rect width='100' height='100' stroke='black' stroke-width='20'/><circle id='pivot' cx='50' cy='100' r='300'/></g>");
    assertThat(atRest(body).joints().get("torso").distance(300, 560 - 540 * 10 / 120.0))
        .isLessThan(1e-3);
  }

  @Test
  void aPackChangesParentsAndAddsJoints() throws IOException {
    Body body =
        pack(
            RIG
                + "<g id='scarf'><rect x='190' y='130' width='20' height='20'/><circle id='pivot6' cx='200' cy='140' r='1'/></g>",
            "'joints': ['scarf'], 'parents': {'scarf': 'torso'}");
    assertThat(
            pose(body, Map.of("torso", 90.0, "scarf", 5.0), new Placement(0, 0, 540, false))
                .joints()
                .get("scarf")
                .distance(-200, -200))
        .isLessThan(1e-3);
    assertThatThrownBy(() -> pack(RIG, "'parents': {'torso': 'head'}"))
        .hasMessageContaining("circle");
  }

  @Test
  void aSlotsShadesFollowItsColour() throws IOException {
    Body body =
        pack(
            RIG.replace("green", "#dd8866").replace("blue", "#aa6644"),
            "'colors': {'suit': ['#dd8866', '#aa6644']}");
    BufferedImage image = picture(body.recolored(Map.of("suit", new Color(0x6688dd))));
    Color shade = new Color(image.getRGB(250, 500));
    assertThat(image.getRGB(290, 250)).isEqualTo(0xff6688dd);
    assertThat(shade.getBlue()).isGreaterThan(shade.getRed() + 50).isLessThan(0xdd);
  }

  @Test
  void facesSwitchElementsThatTheFileHides() throws IOException {
    String features =
        "<rect id='calm' x='190' y='50' width='20' height='20' fill='#000001'/><rect id='glad' x='190' y='50' width='20' height='20' fill='#000002' display='none'/><rect id='wide' x='190' y='50' width='20' height='20' fill='#000003' display='none'/>";
    Posed posed =
        atRest(
            pack(
                RIG + features,
                "'faces': {'neutral': {'mouth': 'calm'}, 'happy': {'mouth': 'glad'}}, 'mouths': {'D': 'wide'}"));
    assertThat(
            Stream.of(
                    new Expression("sad", false, null),
                    new Expression("happy", false, Mouth.X),
                    new Expression("happy", false, Mouth.D))
                .map(face -> picture(posed, face).getRGB(300, 80) & 255))
        .containsExactly(1, 2, 3);
    assertThatThrownBy(() -> pack(RIG + features, "'blink': 'galm'"))
        .hasMessageContaining("did you mean");
  }

  @Test
  void opacityOnAnAncestorOfSeveralPartsActsOnThemAsOne() throws IOException {
    BufferedImage image = picture(body("<g opacity='0.5'>" + RIG + "</g>"));
    Color overlap = new Color(image.getRGB(350, 200), true);
    assertThat(overlap.getAlpha()).isCloseTo(128, within(1));
    assertThat(overlap.getGreen()).isZero();
  }
}
