package dev.toonreel.puppet.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Anchors, slots and the parts of an expression, on a figure of plain boxes. */
class AnchorsTest {
  private static final String FIGURE =
      """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
        <g id="left-leg"><circle id="pivot" cx="45" cy="60" r="1"/><rect x="40" y="60" width="10" height="40"/></g>
        <g id="right-leg"><circle id="pivot" cx="55" cy="60" r="1"/><rect x="50" y="60" width="10" height="40"/></g>
        <g id="head"><circle id="pivot" cx="50" cy="20" r="1"/><rect x="40" width="20" height="20"/>
          <rect id="pupils" x="46" y="6" width="8" height="2"/><circle id="anchor-mouth" cx="52" cy="17" r="1"/></g>
        <g id="left-hand"><circle id="pivot" cx="25" cy="40" r="1"/>
          <rect id="flat" x="20" y="40" width="10" height="10"/><rect id="finger" x="24" y="40" width="2" height="30"/></g>
        <g id="right-hand"><circle id="pivot" cx="75" cy="40" r="1"/><rect x="70" y="40" width="10" height="10"/></g>
      </svg>""";

  private Body body;
  private Posed posed;

  @BeforeEach
  void pose(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("figure.svg"), FIGURE);
    Path pack =
        Files.writeString(
            folder.resolve("figure.json"),
            """
        {"views": {"three_quarter": "figure.svg"}, "hands": {"left": {"relaxed": "flat", "point": "finger"}},
         "slides": {"pupils": {"with": "gaze", "by": [3, 2]}}}""");
    body = BodyFiles.read(pack, Location.CALL, new Inputs());
    posed =
        body.rig(View.SIDE)
            .pose(new double[body.channels().size()], new Placement(50, 100, 100, false));
  }

  @Test
  void theOnlyViewServesForAll() {
    assertThat(Stream.of(View.values()).filter(body::has)).containsExactly(View.THREE_QUARTER);
    assertThat(body.rig(View.FRONT)).isSameAs(body.rig(View.SIDE));
  }

  @ParameterizedTest
  @CsvSource({"GRIP,75,45", "OTHER_GRIP,25,45", "SEAT,50,65", "MOUTH,52,17", "HAT,50,0"})
  void anchorsAreMarkedOrGuessed(Anchor anchor, double x, double y) {
    assertThat(posed.anchor(anchor).distance(x, y)).isLessThan(1e-6);
  }

  @Test
  void eitherHandHoldsAPropUnderItself() {
    Placed prop = new Placed(Drawing.EMPTY, posed.grip(Anchor.OTHER_GRIP));
    List<Placed> pieces = posed.pieces(Expression.NEUTRAL, Map.of(Anchor.OTHER_GRIP, prop));
    assertThat(pieces.get(pieces.indexOf(prop) + 1).bounds().getX()).isCloseTo(20, within(1e-6));
  }

  @Test
  void pupilsSlideAndHandsChangeShape() {
    List<Placed> pieces =
        posed.pieces(Expression.NEUTRAL.withGaze(-1, 0).withHands(Hand.POINT, Hand.FIST));
    assertThat(pieces.stream().map(piece -> Math.round(piece.bounds().getX())))
        .containsExactly(40L, 50L, 40L, 43L, 24L, 70L);
  }
}
