package dev.toonreel.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.source.FrameRate;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GifTimingTest {
  @Property(seed = "50", tries = 300)
  void delaysArePlayableAndAddUp(
      @ForAll @IntRange(min = 1000, max = 240_000) int framesInAThousandSeconds,
      @ForAll @IntRange(min = 20, max = 5000) int millis) {
    FrameRate rate = new FrameRate(framesInAThousandSeconds, 1000);
    double seconds = millis / 1000.0;
    int frames = rate.framesIn(seconds);
    GifTiming timing = new GifTiming(rate, frames, seconds);
    int[] delays = IntStream.range(0, timing.count()).map(timing::delay).toArray();
    assertThat(Arrays.stream(delays).sum() * 10).isCloseTo(millis, within(5));
    assertThat(Arrays.stream(delays).min().orElseThrow()).isGreaterThanOrEqualTo(2);
    assertThat(IntStream.range(0, frames).filter(timing::shows).count()).isEqualTo(delays.length);
  }
}
