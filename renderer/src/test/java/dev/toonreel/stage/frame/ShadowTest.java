package dev.toonreel.stage.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.source.Size;
import dev.toonreel.story.world.Solid;
import dev.toonreel.story.world.World;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class ShadowTest {
  private static final Rectangle2D LEDGE = new Rectangle2D.Double(300, 600, 400, 50);
  private static final World WORLD =
      new World(Size.DEFAULT, OptionalDouble.of(1000), List.of(new Solid(LEDGE, null)), 9.81, 100);

  private static Shadow shadow(double x, double feet, double width, double level) {
    return Shadow.of(
        new Rectangle2D.Double(x - width / 2, feet - 300, width, 300), x, 300, level, WORLD);
  }

  @Test
  void staysOnTheGroundAndShrinksAndFadesWithHeight() {
    Shadow standing = shadow(1200, 1000, 200, 1000);
    Shadow flying = shadow(1200, 600, 200, 1000);
    assertThat(flying.oval().getCenterY()).isCloseTo(1000, within(1e-9));
    assertThat(flying.oval().getWidth()).isLessThan(0.8 * standing.oval().getWidth());
    assertThat(flying.opacity()).isBetween(0.05, 0.7 * standing.opacity());
  }

  @Test
  void aPropHasOneOnlyWhereItRests() {
    assertThat(Shadow.under(new Rectangle2D.Double(900, 900, 100, 100), 0, WORLD))
        .hasValueSatisfying(shadow -> assertThat(shadow.oval().getWidth()).isGreaterThan(100));
    assertThat(Shadow.under(new Rectangle2D.Double(400, 500, 100, 100), 0, WORLD)).isPresent();
    assertThat(Shadow.under(new Rectangle2D.Double(900, 500, 100, 100), 0, WORLD)).isEmpty();
  }

  @Test
  void aLongBodyCastsALongShadow() {
    assertThat(shadow(1200, 1000, 500, 1000).oval().getWidth()).isBetween(400.0, 550.0);
  }

  @Test
  void neverHangsInTheAirBesideAPlatform() {
    Shadow shadow = shadow(700, 600, 200, 600);
    assertThat(shadow.within().getMaxX()).isEqualTo(700);
    assertThat(LEDGE.contains(shadow.within())).isTrue();
  }
}
