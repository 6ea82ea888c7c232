package dev.toonreel.audio.mix;

import static dev.toonreel.audio.Audio.RATE;
import static dev.toonreel.audio.Audio.clip;
import static dev.toonreel.audio.Audio.cue;
import static dev.toonreel.audio.Audio.largestStep;
import static dev.toonreel.audio.Audio.left;
import static dev.toonreel.audio.Audio.mix;
import static dev.toonreel.audio.Audio.music;
import static dev.toonreel.audio.Audio.peak;
import static dev.toonreel.audio.Audio.sine;
import static dev.toonreel.audio.Audio.stereo;
import static dev.toonreel.audio.Audio.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Loudness;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.SampleStream;
import dev.toonreel.time.Spans;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MixTest {
  private final Clip level = clip(RATE, n -> 0.5);

  @Test
  void aCueStartsOnTheNearestSampleAndIsUntouched() {
    Clip full = clip(1000, n -> n % 2 == 0 ? 1 : -1);
    float[] heard = left(mix(List.of(cue(full, 100.6 / RATE)), null, 1100.6 / RATE), -10, 1200);
    for (int i = 0; i < heard.length; i++) {
      int n = i - 10 - 101;
      assertThat(heard[i]).isEqualTo(n < 0 || n >= 1000 ? 0 : n % 2 == 0 ? 1 : -1);
    }
  }

  @Test
  void aCueThatIsCutFadesForFiveMilliseconds() {
    Mix byItsEnd = mix(List.of(new Cue(level, 0, 0.5, 0.5, false)), null, 2);
    Mix byTheFilm =
        mix(List.of(new Cue(level, 0, Double.POSITIVE_INFINITY, 0.5, false)), null, 0.5);
    for (Mix mix : List.of(byItsEnd, byTheFilm)) {
      float[] heard = left(mix, 0, RATE);
      assertThat(heard[RATE / 2 - 240]).isEqualTo(0.25f);
      assertThat(peak(heard, RATE / 2, RATE)).isZero();
      assertThat(largestStep(heard)).isLessThan(0.002);
    }
  }

  @Test
  void aMixIsSilentWhenNothingIsHeardInTheFilm() {
    assertThat(mix(List.of(), null, 4).silent()).isTrue();
    assertThat(mix(List.of(cue(level, 4), new Cue(level, 0, 1, 0, false)), null, 4).silent())
        .isTrue();
    assertThat(mix(List.of(cue(level, 3.9)), null, 4).silent()).isFalse();
    assertThat(mix(List.of(), music(level, 1, false, 0, 1), 4).silent()).isFalse();
  }

  @Test
  void musicFadesInAndOutBeforeTheFilmOrTheClipEnds() {
    float[] looped = left(mix(List.of(), music(level, 0.5, true, 1, 1), 4), 0, 5 * RATE);
    assertThat(every(looped, 0.5))
        .containsExactly(0, 0.125, 0.25, 0.25, 0.25, 0.25, 0.25, 0.125, 0, 0);
    float[] once = left(mix(List.of(), music(level, 1, false, 0.5, 1), 4), 0, 3 * RATE / 2);
    assertThat(every(once, 0.25)).containsExactly(0, 0.25, 0.5, 0.25, 0, 0);
  }

  private static double[] every(float[] samples, double seconds) {
    int step = (int) (seconds * RATE);
    return IntStream.range(0, samples.length / step).mapToDouble(i -> samples[i * step]).toArray();
  }

  @Test
  void musicLoopsInTimeWithoutAClick() {
    Clip endsOnACrest = clip(4800 + 120, n -> 0.5 * sine(100, n));
    float[] heard = left(mix(List.of(), music(endsOnACrest, 1, true, 0, 1), 2), 0, 2 * RATE);
    assertThat(largestStep(heard)).isLessThan(2 * 0.5 * 2 * Math.PI * 100 / RATE);
    assertThat(heard[15 * 4920 + 600]).isEqualTo((float) (0.5 * sine(100, 600)));
  }

  @Test
  void aSeamlessLoopIsUntouched() {
    Clip whole = clip(4800, n -> 0.5 * sine(100, n));
    float[] heard = left(mix(List.of(), music(whole, 1, true, 0, 1), 1), 4800, 4800);
    assertThat(heard).containsExactly(left(whole));
  }

  @Test
  void musicMakesWayForSpeechSmoothlyAndStaysDownBetweenLines() {
    Clip hush = clip(RATE, n -> 0);
    List<Cue> cues =
        List.of(new Cue(hush, 2.5, 9, 1, true), new Cue(hush, 1, 9, 1, true), cue(hush, 5));
    float[] heard = left(mix(cues, music(level, 1, true, 0, 0.25), 8), 0, 6 * RATE);
    assertThat(every(heard, 0.5))
        .startsWith(0.5, 0.5, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125)
        .endsWith(0.5, 0.5, 0.5);
    assertThat(largestStep(heard)).isLessThan(1e-4);
  }

  @Test
  void aLoudMomentIsTurnedDownWithoutDistortionAndOnlyThere() {
    Clip tone = clip(2 * RATE, n -> 0.8 * sine(200, n));
    Mix mix = mix(List.of(cue(tone, 0), new Cue(tone, 0.5, 1, 1, false)), null, 2);
    float[] heard = left(mix, 0, 2 * RATE);
    for (int i = 0; i < heard.length; i += 11) {
      double t = (double) i / RATE;
      if (t < 0.48 || t > 1.11) {
        assertThat(heard[i]).isEqualTo((float) (0.8 * sine(200, i)));
      } else if (t > 0.5 && t < 0.99) {
        assertThat((double) heard[i]).isCloseTo(0.98 * sine(200, i), within(1e-3));
      }
    }
  }

  @Property(tries = 25, seed = "41")
  void neverClipsAndSoundsTheSameInAnyBlocksInAnyOrder(@ForAll long seed) {
    Random random = new Random(seed);
    List<Cue> cues = new ArrayList<>();
    for (int i = random.nextInt(12); i >= 0; i--) {
      double hertz = 30 + random.nextInt(5000);
      double start = random.nextDouble();
      Clip clip = clip(1 + random.nextInt(20_000), n -> n % 997 == 0 ? 1 : 0.6 * sine(hertz, n));
      cues.add(
          new Cue(
              clip,
              start,
              start + random.nextDouble(),
              6 * random.nextDouble(),
              random.nextBoolean()));
    }
    Music music =
        music(
            clip(1 + random.nextInt(9000), n -> sine(55, n)),
            1,
            true,
            random.nextDouble() / 4,
            0.3);
    Mix mix = mix(cues, music, 1);
    float[] whole = stereo(mix.open(), 0, RATE);
    assertThat(peak(whole, 0, whole.length)).isBetween(0.1, 1.0);
    AudioSource player = mix.open();
    for (int i = 0; i < 10; i++) {
      int first = random.nextInt(RATE - 6000);
      int frames = random.nextInt(6000);
      assertThat(
              Arrays.mismatch(
                  stereo(player, first, frames),
                  Arrays.copyOfRange(whole, 2 * first, 2 * (first + frames))))
          .isEqualTo(-1);
    }
  }

  @Property(tries = 50, seed = "42")
  void theIndexFindsWhatAScanWould(@ForAll long seed) {
    Random random = new Random(seed);
    List<PlacedCue> cues =
        random
            .longs(random.nextInt(60), 0, 1000)
            .sorted()
            .mapToObj(
                start ->
                    new PlacedCue(
                        cue(level, 0),
                        start,
                        start + 1 + random.nextInt(1 << random.nextInt(10)),
                        false))
            .toList();
    long from = random.nextInt(1000);
    List<PlacedCue> found = new ArrayList<>();
    found.addAll(
        new Spans<>(cues, PlacedCue::start, PlacedCue::end).during((double) from, from + 20.0));
    assertThat(found)
        .isEqualTo(
            cues.stream().filter(cue -> cue.start() < from + 20 && cue.end() > from).toList());
  }

  @Test
  void aLateStartSoundsLikePlayingThroughAndStreamsEachClipOnce() {
    AtomicInteger opened = new AtomicInteger();
    long frames = 100L * RATE; // more than the cache holds
    Clip song =
        new Clip(
            "song",
            frames,
            () -> {
              opened.incrementAndGet();
              return stream(frames, n -> (n % 1009) / 1009.0);
            },
            Loudness.UNMEASURED);
    Mix mix = mix(List.of(new Cue(level, 99.8, 200, 1, true)), music(song, 1, true, 1, 0.6), 3600);
    AudioSource through = mix.open();
    float[] block = new float[2 * RATE];
    for (int second = 0; second <= 100; second++) {
      through.read((long) second * RATE, block);
    }
    assertThat(opened).as("once for each time round").hasValue(2);
    assertThat(Arrays.mismatch(stereo(mix.open(), 100L * RATE, RATE), block)).isEqualTo(-1);
    assertThat(left(mix, 3502L * RATE, 1)[0]).isEqualTo((float) ((2 * RATE % 1009) / 1009.0));
  }

  @Test
  void fewStreamsStayOpenHoweverManyCuesAreCutShort() {
    AtomicInteger open = new AtomicInteger();
    Clip.Source endless =
        () -> {
          open.incrementAndGet();
          return new SampleStream() {
            @Override
            public int read(float[] stereo) {
              return stereo.length / 2;
            }

            @Override
            public void close() {
              open.decrementAndGet();
            }
          };
        };
    List<Cue> cues =
        IntStream.range(0, 200)
            .mapToObj(
                i ->
                    new Cue(
                        new Clip("long", 60L * RATE, endless, Loudness.UNMEASURED),
                        i * 0.01,
                        (i + 1) * 0.01,
                        1,
                        false))
            .toList();
    stereo(mix(cues, null, 2).open(), 0, 2 * RATE);
    assertThat(open).hasValueLessThanOrEqualTo(32);
  }
}
