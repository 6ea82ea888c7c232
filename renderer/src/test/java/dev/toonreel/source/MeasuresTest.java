package dev.toonreel.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasuresTest {
  @ParameterizedTest
  @CsvSource({"1.5, 1.5", "1.5s, 1.5", "1.5 s, 1.5", "250ms, 0.25", "2 seconds, 2", ".5, 0.5"})
  void readsSeconds(String text, double seconds) {
    assertThat(Numbers.seconds(text, Location.CALL)).isEqualTo(seconds);
  }

  @Test
  void readsATypographicMinus() {
    assertThat(Numbers.parse("\u22122.5\u00a0", Location.CALL)).isEqualTo(-2.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN", "Infinity", "1e999", "0x10", "1,5", "1f", "", "1.2.3"})
  void refusesWhatIsNoNumber(String text) {
    assertThatThrownBy(() -> Numbers.parse(text, Location.CALL)).isInstanceOf(InputException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "30, 30, 1",
    "29.97, 2997, 100",
    "30000/1001, 30000, 1001",
    "24 fps, 24, 1",
    "0.5, 1, 2"
  })
  void readsFrameRates(String text, int over, int under) {
    assertThat(FrameRate.parse(text, Location.CALL)).isEqualTo(new FrameRate(over, under));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-30", "241", "30/0", "0/0", "fast"})
  void refusesFrameRates(String text) {
    assertThatThrownBy(() -> FrameRate.parse(text, Location.CALL))
        .isInstanceOf(InputException.class);
  }

  @Property(seed = "1")
  void aClipOfWholeFramesHasJustThose(
      @ForAll @IntRange(min = 1, max = 240) int fps,
      @ForAll @IntRange(min = 1, max = 21_600) int frames) {
    FrameRate rate = FrameRate.of(fps);
    assertThat(rate.framesIn((double) frames / fps)).isEqualTo(frames);
    assertThat(rate.framesIn((frames + 0.01) / fps)).isEqualTo(frames + 1);
    assertThat(rate.frameAt(rate.timeOf(frames))).isEqualTo(frames);
  }

  @ParameterizedTest
  @CsvSource({
    "720p, 1280, 720, 1920",
    "4K, 3840, 2160, 1920",
    "Vertical, 1080, 1920, 1080",
    "300 x 100, 300, 100, 3240"
  })
  void readsSizesWithAStageOf1080(String text, int width, int height, double stageWidth) {
    Size size = Size.parse(text, Location.CALL);
    assertThat(size).isEqualTo(new Size(width, height));
    assertThat(size.stageWidth()).isEqualTo(stageWidth);
  }
}
