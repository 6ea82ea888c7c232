package dev.toonreel.audio.synth;

import static dev.toonreel.audio.Audio.AT;
import static dev.toonreel.audio.Audio.RATE;
import static dev.toonreel.audio.Audio.left;
import static dev.toonreel.audio.Audio.peak;
import static dev.toonreel.audio.Audio.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.audio.Audio;
import dev.toonreel.audio.clip.Audible;
import dev.toonreel.audio.clip.Cadence;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.library.Shelf;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecipeTest {
  private static final Library LIBRARY = new Library(new Inputs(), new Shelf());

  @TempDir Path folder;

  static Stream<String> sounds() {
    return LIBRARY.packs(Kind.SOUND).stream().map(Pack::id);
  }

  private static Audible builtIn(Kind kind, String id) {
    return LIBRARY.recipe(LIBRARY.file(kind, id, AT), AT);
  }

  private Audible read(String yaml) throws IOException {
    return Recipe.read(Files.writeString(folder.resolve("a.sound.yaml"), yaml), AT, new Inputs());
  }

  /** Returns the power at one frequency in some seconds of a sound. */
  private static double power(float[] sound, double from, double seconds, double hertz) {
    double turn = 2 * Math.cos(2 * Math.PI * hertz / RATE);
    double last = 0;
    double before = 0;
    for (int i = (int) (from * RATE); i < (from + seconds) * RATE; i++) {
      double next = sound[i] + turn * last - before;
      before = last;
      last = next;
    }
    return last * last + before * before - turn * last * before;
  }

  private static double hertz(int key) {
    return 440 * Math.pow(2, (key - 69) / 12.0);
  }

  @ParameterizedTest
  @MethodSource("sounds")
  void everySoundIsHeardAndHasNoClickAtItsEnds(String id) {
    Audible sound = builtIn(Kind.SOUND, id);
    float[] heard = left(sound.clip());
    assertThat(peak(heard, 0, heard.length)).isBetween(0.005, 0.501);
    if (sound.loops()) {
      assertThat((double) Math.abs(heard[0] - heard[heard.length - 1]))
          .isLessThan(Audio.largestStep(heard));
    } else {
      assertThat(Math.abs(heard[0]) + Math.abs(heard[heard.length - 1])).isLessThan(0.001f);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "happy, 0 4 7",
    "calm, 5 9 0",
    "upbeat, 9 1 4",
    "corporate, 2 6 9",
    "sneaky, 2 5 9",
    "sad, 9 0 4",
    "tense, 0 3 7",
    "adventure, 7 11 2",
    "magical, 3 7 10",
    "jazzy, 5 9 0 2"
  })
  void musicEndsOnItsKeyChord(String id, String chord) {
    Cadence cadence = Objects.requireNonNull(builtIn(Kind.MUSIC, id).cadence());
    float[] heard = left(cadence.clip());
    double[] byLetter = new double[12];
    IntStream.range(48, 88)
        .forEach(
            key -> byLetter[key % 12] += power(heard, cadence.lastChord() + 0.1, 0.4, hertz(key)));
    double inChord =
        Stream.of(chord.split(" ", -1)).mapToDouble(tone -> byLetter[Integer.parseInt(tone)]).sum();
    assertThat(inChord / Arrays.stream(byLetter).sum()).isGreaterThan(0.8);
  }

  @Test
  void notesAndChordTonesHaveTheirPitchesAndTimes() throws IOException {
    float[] heard =
        left(
            read("{tempo: 120, chords: Am F, parts: [{pitch: E3, step: 1, notes: 1 3 12 F#5}]}")
                .clip());
    assertThat(heard).hasSize(4 * RATE);
    assertThat(
            IntStream.range(0, 8)
                .mapToObj(
                    beat ->
                        IntStream.range(40, 90)
                            .boxed()
                            .max(
                                Comparator.comparingDouble(
                                    key -> power(heard, 0.5 * beat + 0.1, 0.3, hertz(key))))
                            .orElseThrow()))
        .containsExactly(57, 60, 76, 78, 53, 57, 72, 78);
  }

  @Test
  void aLevelIsInLufs() throws IOException {
    float[] heard = left(read("{level: -26.02, parts: [{pitch: 997, length: 1}]}").clip());
    assertThat(peak(heard, 0, heard.length)).isCloseTo(0.05, within(0.001));
  }

  @Test
  void aSawFoldsNoLoudFalseTonesBack() throws IOException {
    float[] heard = left(read("parts: [{wave: saw, pitch: 1300, length: 1}]").clip());
    // Its 36th harmonic folds back to 1200 Hz, and in a plain saw is 31 dB down.
    assertThat(power(heard, 0.1, 0.5, 1200) / power(heard, 0.1, 0.5, 1300)).isLessThan(1e-6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "parts: [{notes: H4}]; unknown note", "parts: [{notes: 1 3}]; unknown note",
            "{chords: Cx, parts: [{notes: x}]}; unknown chord",
        "{chords: C, parts: [{notes: C4 C4 | C4}]}; does not fill a bar",
            "parts: [{instrument: kazoo}]; unknown instrument", "parts: []; plays no notes",
        "parts: [{length: 60, times: 2000}]; too many notes",
            "parts: [{at: 60, every: 60, times: 2000, length: 0.01}]; too long",
            "parts: [{vibrato: [5]}]; a rate and a depth"
      })
  void aFaultyRecipeIsRefusedWithItsCause(String yaml, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("a.sound.yaml"), yaml);
    assertThat(refusal(() -> Recipe.read(file, AT, new Inputs())).message()).contains(cause);
  }

  @Test
  void anyRecipeIsRefusedOrPlaysWithinFullScale() throws IOException {
    List<String> keys =
        List.of(
            "wave: noise",
            "wave: square",
            "pitch: 16000",
            "pitch: 20",
            "glide: [60, -60]",
            "q: 100",
            "low: 20",
            "formants: [20, 16000]",
            "sweep: [20, 0.05]",
            "decay: 0.005",
            "attack: 10",
            "swell: 0",
            "strengths: 0",
            "partials: [0.1, 100]",
            "flutter: [300, 1]",
            "vibrato: [300, 24]",
            "notes: x - . C8",
            "vary: 24",
            "strum: 1",
            "release: 0.002");
    Random random = new Random(15);
    int played = 0;
    for (int i = 0; i < 80; i++) {
      String part =
          random
              .ints(4, 0, keys.size())
              .distinct()
              .mapToObj(keys::get)
              .collect(Collectors.joining(", "));
      Path file =
          Files.writeString(
              folder.resolve("a.sound.yaml"),
              (i % 2 == 0 ? "loop: 0.1\n" : "") + "parts: [{length: 0.1, " + part + "}]");
      Optional<Audible> sound =
          new Diagnostics().attempt(() -> Recipe.read(file, AT, new Inputs()));
      if (sound.isPresent()) {
        float[] heard = left(sound.get().clip());
        assertThat(peak(heard, 0, heard.length)).as(part).isBetween(0.0, 0.91);
        played++;
      }
    }
    assertThat(played).isGreaterThan(50);
  }
}
