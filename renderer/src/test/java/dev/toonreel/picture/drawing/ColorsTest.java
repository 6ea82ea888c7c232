package dev.toonreel.picture.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '#2A7'                     | #22aa77
          '#2a78'                    | #22aa7788
          RebeccaPurple              | #663399
          transparent                | #00000000
          rgb(100%, 0%, 20%)         | #ff0033
          rgb(300 -5 51 / 50%)       | #ff003380
          hsla(120, 100%, 25%, .2)   | #00800033
          hsl(-0.5turn 100% 50%)     | #00ffff
          hwb(0 20% 40%)             | #993333
          lab(54.29 80.8 69.89)      | #ff0000
          lch(54.29 106.84 40.86)    | #ff0000
          oklch(62.796% 0.25768 29.234) | #ff0000
          color(srgb 1 0 .2)         | #ff0033
          color(display-p3 .9175 .2003 .1386) | #ff0000
          """)
  void readsEveryCssSpelling(String text, String hex) {
    assertThat(Colors.parse(text).map(Colors::text)).contains(hex);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "#12345", "#ggg", "rgb(1,2)", "rgb(a,b,c)", "color()", "reddish"})
  void refusesWhatIsNoColour(String text) {
    assertThat(Colors.parse(text)).isEmpty();
  }

  @Property(seed = "7", tries = 200)
  void aColourSurvivesTextAndOklab(@ForAll int rgb) {
    Color color = new Color(rgb);
    assertThat(Colors.parse(Colors.text(color))).contains(color);
    assertThat(Oklab.of(color).color()).isEqualTo(color);
  }
}
