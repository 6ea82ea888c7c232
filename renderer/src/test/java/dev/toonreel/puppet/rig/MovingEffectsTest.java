package dev.toonreel.puppet.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An arm that hangs from 50,20 is raised to point right, along y = 20 from x = 50 to 130. */
class MovingEffectsTest {
  private static final String RIG =
      """
      <svg viewBox='0 0 100 100'>%s<g %s>
        <g id='torso'><rect x='40' width='20' height='100' fill='lime'/><circle id='pivot' cx='50' cy='100'/></g>
        <g id='right-hand' %s><rect x='45' y='20' width='10' height='80'/><circle id='pivot_2' cx='50' cy='20'/></g>
      </g></svg>""";

  @TempDir Path folder;

  private Posed raised(String definitions, String onAll, String onArm) throws IOException {
    Path file =
        Files.writeString(folder.resolve("rig.svg"), RIG.formatted(definitions, onAll, onArm));
    Body body = BodyFiles.read(file, Location.CALL, new Inputs());
    double[] channels = new double[body.channels().size()];
    channels[body.channels().indexOf("right hand")] = 90;
    return body.rig(View.FRONT).pose(channels, new Placement(50, 100, 100, false));
  }

  private static int at(Posed posed, int x, int y) {
    BufferedImage image = new BufferedImage(150, 120, BufferedImage.TYPE_INT_ARGB);
    posed.pieces(Expression.NEUTRAL).forEach(piece -> piece.paint(image.createGraphics()));
    return image.getRGB(x, y);
  }

  @Test
  void aGradientTurnsWithItsPart() throws IOException {
    String halves =
        "<linearGradient id='g' x2='0' y2='1'><stop offset='.5' stop-color='red'/><stop offset='.5' stop-color='blue'/></linearGradient>";
    Posed posed = raised(halves, "", "fill='url(#g)'");
    assertThat(List.of(at(posed, 88, 20), at(posed, 91, 20)))
        .containsExactly(0xffff0000, 0xff0000ff);
  }

  @ParameterizedTest
  @CsvSource({"clipPath, clip-path", "mask, mask"})
  void aClipOnSeveralPartsStaysAndOneOnAPartTurns(String tag, String property) throws IOException {
    String box =
        "<%s id='c' maskUnits='userSpaceOnUse'><rect width='80' height='100' fill='white'/></%s>"
            .formatted(tag, tag);
    Posed stays = raised(box, property + "='url(#c)'", "");
    assertThat(List.of(at(stays, 78, 20), at(stays, 81, 20))).containsExactly(0xff000000, 0);
    Posed turns = raised(box.replace("100", "60"), "", property + "='url(#c)'");
    assertThat(List.of(at(turns, 88, 20), at(turns, 91, 20))).containsExactly(0xff000000, 0);
  }

  @Test
  void aClipToThePageCutsNoLimb() throws IOException {
    String frame = "<clipPath id='c'><rect width='100' height='100'/></clipPath>";
    assertThat(at(raised(frame, "clip-path='url(#c)'", ""), 125, 20)).isEqualTo(0xff000000);
  }

  @Test
  void aShadowOnTheWholeBodyFollowsThePoseAndAddsNoHeight() throws IOException {
    String shadow =
        "<filter id='f'><feDropShadow dx='0' dy='10' stdDeviation='0' flood-color='red'/></filter>";
    Posed posed = raised(shadow, "filter='url(#f)'", "");
    assertThat(List.of(at(posed, 125, 20), at(posed, 125, 30)))
        .containsExactly(0xff000000, 0xffff0000);
    assertThat(posed.joints().get("torso").distance(50, 100)).isLessThan(1e-6);
  }

  @Test
  void aPartBlendsWithTheOthers() throws IOException {
    Posed posed = raised("", "", "fill='red' style='mix-blend-mode:screen'");
    assertThat(List.of(at(posed, 55, 20), at(posed, 100, 20)))
        .containsExactly(0xffffff00, 0xffff0000);
  }

  @Test
  void aHeldPropIsInThePalmAndJustUnderTheHand() throws IOException {
    Posed posed = raised("", "", "");
    Placed prop = new Placed(Drawing.EMPTY, posed.grip(Anchor.GRIP));
    assertThat(posed.pieces(Expression.NEUTRAL, Map.of(Anchor.GRIP, prop)))
        .hasSize(3)
        .element(1)
        .isSameAs(prop);
    assertThat(posed.grip(Anchor.GRIP).transform(new Point2D.Double(0, 1), null).distance(91, 20))
        .isLessThan(1e-6);
  }
}
