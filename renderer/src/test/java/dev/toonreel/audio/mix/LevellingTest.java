package dev.toonreel.audio.mix;

import static dev.toonreel.audio.Audio.AT;
import static dev.toonreel.audio.Audio.RATE;
import static dev.toonreel.audio.Audio.clip;
import static dev.toonreel.audio.Audio.cue;
import static dev.toonreel.audio.Audio.sine;
import static dev.toonreel.audio.Audio.stereo;
import static dev.toonreel.audio.Audio.wav;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.audio.Audio;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.LoudnessMeter;
import dev.toonreel.audio.clip.Recordings;
import dev.toonreel.source.Inputs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevellingTest {
  @TempDir Path folder;

  private static float[] whole(Mix mix, double seconds) {
    return stereo(mix.open(), 0, (int) (seconds * RATE));
  }

  private static Mix levelled(double target, double seconds, Cue... cues) {
    return new Mix(
        new Stem(List.of(cues), List.of()), Stem.EMPTY, seconds, OptionalDouble.of(target));
  }

  private static Cue line(Clip clip, double start) {
    return new Cue(clip, start, Double.POSITIVE_INFINITY, 1, true);
  }

  private static double lufs(float[] stereo, int fromSecond, int toSecond) {
    return LoudnessMeter.of(Arrays.copyOfRange(stereo, 2 * fromSecond * RATE, 2 * toSecond * RATE))
        .integrated();
  }

  /** By BS.1770, a 997 Hz sine in both channels reads its level; the others are FFmpeg's. */
  @ParameterizedTest
  @CsvSource({"997, -20", "40, -26.3", "100, -21.8", "10000, -16.6"})
  void theMeterWeighsFrequenciesAsTheStandardDoes(double hertz, double expected) {
    assertThat(
            lufs(
                whole(
                    Audio.mix(List.of(cue(clip(2 * RATE, n -> 0.1 * sine(hertz, n)), 0)), null, 2),
                    2),
                0,
                2))
        .isCloseTo(expected, within(0.1));
  }

  @Test
  void pausesAndFaintSoundsAreNotCounted() {
    Clip tone =
        clip(40 * RATE, n -> (n < 20 * RATE ? 0.1 : n < 30 * RATE ? 0.01 : 0) * sine(997, n));
    assertThat(lufs(whole(Audio.mix(List.of(cue(tone, 0)), null, 40), 40), 0, 40))
        .isCloseTo(-20, within(0.1));
  }

  @Test
  void recordingsTwentyDecibelsApartEndEven() throws IOException {
    Recordings recordings = new Recordings(new Inputs());
    Clip loud =
        recordings.clip(
            wav(folder.resolve("a.wav"), RATE, 1, 2 * RATE, n -> 0.3 * sine(997, n)), AT);
    Clip soft =
        recordings.clip(
            wav(folder.resolve("b.wav"), RATE, 1, 2 * RATE, n -> 0.03 * sine(997, n)), AT);
    float[] heard = whole(levelled(-16, 4, line(loud, 0), line(soft, 2)), 4);
    assertThat(lufs(heard, 0, 2)).isCloseTo(-16, within(0.1));
    assertThat(lufs(heard, 2, 4)).isCloseTo(-16, within(0.1));
  }

  @Test
  void madeSpeechKeepsItsWhispers() {
    float[] heard =
        whole(
            levelled(
                -16,
                4,
                line(clip(2 * RATE, n -> 0.2 * sine(997, n)), 0),
                line(clip(2 * RATE, n -> 0.1 * sine(997, n)), 2)),
            4);
    assertThat(lufs(heard, 0, 2) - lufs(heard, 2, 4)).isCloseTo(6.02, within(0.1));
    assertThat(lufs(heard, 0, 4)).isCloseTo(-16, within(0.1));
  }

  /**
   * At a quarter of the sample rate and an eighth of a turn late, samples miss the crest by 3 dB.
   */
  @Test
  void peaksBetweenSamplesAreKeptDown() {
    Clip spiky =
        clip(
            4 * RATE,
            n -> n % 24_000 < 480 ? 0.9 * Math.sin(Math.PI * (n + 0.5) / 2) : 0.05 * sine(300, n));
    float[] heard = whole(levelled(-12, 4, line(spiky, 0)), 4);
    assertThat(Math.sqrt(2) * Audio.peak(heard, 2 * 48_100, 2 * 48_400))
        .isBetween(0.6, Math.pow(10, -2.0 / 20));
  }

  @Test
  void theTargetIsMetThoughTheLimiterTakesMuch() {
    Clip syllables =
        clip(
            4 * RATE,
            n ->
                0.9
                    * Math.exp(-(n % 400) / 25.0)
                    * sine(900, n % 400)
                    * (n % 24_000 < 6000 ? 1 : 0.25));
    float[] heard = whole(levelled(-15, 4, line(syllables, 0)), 4);
    assertThat(Audio.peak(heard, 0, heard.length)).isBetween(0.7, 0.751);
    assertThat(lufs(heard, 0, 4)).isCloseTo(-15, within(0.2));
  }

  @Test
  void aStretchHasTheSamplesOfTheWholeFilm() {
    Cue swell = line(clip(4 * RATE, n -> Math.pow((double) n / (4 * RATE), 6) * sine(200, n)), 0);
    float[] all = whole(levelled(-10, 4, swell), 4);
    assertThat(stereo(levelled(-10, 4, swell).open(), 180_001, 5000))
        .isEqualTo(Arrays.copyOfRange(all, 2 * 180_001, 2 * 185_001));
  }

  @Test
  void incidentalSoundAloneIsNotTurnedUpToTheTarget() {
    Stem hum = new Stem(List.of(cue(clip(2 * RATE, n -> 0.01 * sine(997, n)), 0)), List.of());
    assertThat(lufs(whole(new Mix(Stem.EMPTY, hum, 2, OptionalDouble.of(-16)), 2), 0, 2))
        .isCloseTo(-36, within(0.1));
  }

  @Test
  void silenceStaysSilent() {
    assertThat(whole(levelled(-16, 1, line(clip(RATE, n -> 0), 0)), 1)).containsOnly(0);
  }
}
