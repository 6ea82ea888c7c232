package dev.toonreel.puppet.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BareFaceTest {
  private static final Expression BLINKING = new Expression("neutral", true, null);
  private static final Expression SPEAKING = new Expression("neutral", false, Mouth.D);
  private static final Expression HUMMING = new Expression("neutral", false, Mouth.A);

  @TempDir Path folder;

  /** Returns the blue of each colour that is drawn, which numbers the elements. */
  private Set<Integer> drawn(String face, Expression expression) throws IOException {
    Path svg =
        Files.writeString(
            folder.resolve("blob.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 99 99'><g id='head'><rect width='99' height='99' fill='#000000'/>"
                + face
                + "<circle id='pivot' cx='50' cy='90' r='1'/></g></svg>");
    Body body = BodyFiles.read(svg, Location.CALL, new Inputs());
    Posed posed =
        body.rig(View.FRONT)
            .pose(new double[body.channels().size()], new Placement(0, 0, 99, false));
    Set<Integer> blues = new TreeSet<>();
    for (Placed piece : posed.pieces(expression)) {
      var unused =
          piece
              .drawing()
              .recolored(
                  color -> {
                    blues.add(color.getBlue());
                    return color;
                  });
    }
    return blues;
  }

  private static String element(String id, int number, String display) {
    return "<rect id='"
        + id
        + "' width='9' height='9' fill='#00000"
        + number
        + "' display='"
        + display
        + "'/>";
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "inline"})
  void namedPairsBlinkAndSpeak(String display) throws IOException {
    String face =
        element("Eyes", 1, "inline")
            + element("eyes-shut", 2, display)
            + element("mouth", 3, "inline")
            + element("Mouth_Open_2", 4, display);
    assertThat(drawn(face, Expression.NEUTRAL)).containsExactly(0, 1, 3);
    assertThat(drawn(face, BLINKING)).containsExactly(0, 2, 3);
    assertThat(drawn(face, SPEAKING)).containsExactly(0, 1, 4);
    assertThat(drawn(face, HUMMING)).containsExactly(0, 1, 3);
  }

  @Test
  void whatHasNoPartnerStaysAsDrawn() throws IOException {
    String face =
        element("eyes", 1, "inline")
            + element("mouth", 3, "none")
            + element("mouth-open", 4, "inline");
    for (Expression expression : List.of(Expression.NEUTRAL, BLINKING, SPEAKING)) {
      assertThat(drawn(face, expression)).containsExactly(0, 1, 4);
    }
  }
}
