package dev.toonreel.stage;

import static dev.toonreel.audio.Audio.RATE;
import static dev.toonreel.audio.Audio.peak;
import static dev.toonreel.audio.Audio.wav;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.Toonreel;
import dev.toonreel.audio.Audio;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilmSoundTest {
  private static final String STAGE = "size: 64x36\nplace: white\n";

  @TempDir Path folder;

  private float[] heard(String yaml) throws IOException {
    Performance performance =
        Scenes.STUDIO.load(Files.writeString(folder.resolve("a.yaml"), yaml)).performance();
    return Audio.left(performance.mix(), 0, (int) (performance.duration() * RATE));
  }

  private static double loudest(float[] sound, double from, double to) {
    return peak(sound, (int) (from * RATE), (int) (to * RATE));
  }

  /** Returns the times at which a sound starts after a silence. */
  private static List<Double> onsets(float[] sound) {
    List<Double> times = new ArrayList<>();
    for (int i = 0, last = -RATE; i < sound.length; i++) {
      if (Math.abs(sound[i]) > 0.003) {
        if (i - last > RATE / 10) {
          times.add((double) i / RATE);
        }
        last = i;
      }
    }
    return times;
  }

  @Test
  void aMusicStepReplacesTheMusicAndNoneEndsIt() throws IOException {
    wav(folder.resolve("up.wav"), RATE, 1, 1000, n -> 0.5);
    wav(folder.resolve("down.wav"), RATE, 1, 1000, n -> -0.5);
    float[] sound =
        heard(
            STAGE
                + "music: up.wav\nscript: [wait: 3, {music: down.wav, volume: 1}, wait: 3, music: none, wait: 1]");
    assertThat(sound[3 * RATE / 2]).isEqualTo(0.3f);
    assertThat(sound[9 * RATE / 2]).isEqualTo(-0.5f);
    assertThat(loudest(sound, 6, 7)).isZero();
    assertThat(Audio.largestStep(sound)).isLessThan(0.001);
  }

  /** Bars last 2 s. The last that leaves the cadence's second chord time to ring starts at 6 s. */
  @Test
  void musicLoopsAndThenClosesFromABarLine() throws IOException {
    Files.writeString(
        folder.resolve("a.music.yaml"),
        "{tempo: 120, chords: C, cadence: G C, parts: [{step: 1, length: 0.1, notes: . x . ., ending: x . x . | x . . .}]}");
    assertThat(
            onsets(heard(STAGE + "music: {file: a.music.yaml, fade: 0}\nduration: 10.5")).stream()
                .map(time -> Math.round(10 * time) / 10.0))
        .containsExactly(0.5, 2.5, 4.5, 6.0, 7.0, 8.0);
  }

  @Test
  void usersFilesAndPacksBeatBuiltInNames() throws IOException {
    wav(folder.resolve("ding"), RATE, 1, 1000, n -> 0.25);
    wav(
        Files.createDirectories(folder.resolve("packs/music")).resolve("pop.wav"),
        RATE,
        1,
        1000,
        n -> 0.5);
    float[] sound =
        heard(STAGE + "packs: packs\nscript: [sound: ding, wait: 1, sound: pop, wait: 1]");
    assertThat(List.of(sound[500], sound[RATE + 500])).containsExactly(0.25f, 0.5f);
  }

  @Test
  void anUnknownNameGetsTheNearest() {
    assertThat(Scenes.check("script: [sound: dorbell]"))
        .singleElement()
        .asString()
        .contains("unknown sound", "doorbell");
  }

  @Test
  void anAmbienceThatIsAskedForLastsAsLongAsItsStep() throws IOException {
    float[] sound = heard(STAGE + "script: [{sound: rain, for: 13}, wait: 1]");
    assertThat(loudest(sound, 12, 12.5)).isGreaterThan(0.02);
    assertThat(loudest(sound, 13, 14)).isZero();
  }

  @Test
  void actionsAreHeardOnlyWithEffects() throws IOException {
    String scene =
        STAGE
            + "cast: {ada: person}\nprops: {a: {image: ball, hidden: true}, b: {image: ball, hidden: true}}\nscript: [show: b, wait: 1, show: a, {who: ada, hold: a}, wait: 1, {who: ada, drop: a}, wait: 1]\n";
    assertThat(onsets(heard(scene))).isEmpty();
    assertThat(
            onsets(heard(scene + "effects: true")).stream()
                .map(time -> Math.round(20 * time) / 20.0))
        .containsExactly(1.0, 2.0);
  }

  @Test
  void aPlaceBringsItsAmbienceWhichGoesOnIfTheNextHasTheSame() throws IOException {
    wav(
        Files.createDirectories(folder.resolve("packs")).resolve("birds.wav"),
        RATE,
        1,
        1000,
        n -> 0.5);
    String scene =
        "packs: packs\nplace: meadow\nscript: [wait: 1, place: park, wait: 1, place: white, wait: 1]\n";
    float[] sound = heard(scene + "effects: true");
    assertThat(List.of(sound[RATE / 2], sound[RATE], sound[5 * RATE / 2]))
        .containsExactly(0.05f, 0.05f, 0f);
    assertThat(heard(scene)).containsOnly(0);
  }

  @Test
  void everyPlaceNamesASoundThatLoops() {
    Library library = Scenes.STUDIO.library();
    List<String> names =
        library.packs(Kind.PLACE).stream()
            .flatMap(pack -> library.placePack(pack.file(), Location.CALL).ambience().stream())
            .distinct()
            .toList();
    assertThat(names)
        .isNotEmpty()
        .allMatch(
            name ->
                library
                    .recipe(library.file(Kind.SOUND, name, Location.CALL), Location.CALL)
                    .loops());
  }

  @Test
  void aLandingIsHeardAsTheFeetArrive() throws IOException {
    String scene =
        STAGE
            + "effects: true\ncast: {ada: person}\nscript: [wait: 1, {who: ada, jump: 12}, wait: 1]";
    List<Double> times = onsets(heard(scene));
    assertThat(times).hasSize(2);
    assertThat(times.get(1))
        .isCloseTo(Scenes.load(scene).performance().duration() - 1, within(0.02));
  }

  @Test
  void stepsFallEvenlyDuringAWalkAndOnlyThen() throws IOException {
    float[] sound =
        heard(
            STAGE
                + "effects: true\ncast: {ada: {body: person, x: 0.1}}\nscript: [wait: 1, {who: ada, walk: 0.9, for: 5}, wait: 1]");
    List<Double> times = onsets(sound);
    assertThat(times).hasSizeBetween(6, 16).allMatch(time -> time > 1 && time < 6);
    for (int i = 2; i < times.size(); i++) {
      assertThat(times.get(i) - times.get(i - 1))
          .isCloseTo(times.get(1) - times.get(0), within(0.03));
    }
  }

  @Test
  void aWavHoldsTheSoundAlone() throws IOException, UnsupportedAudioFileException {
    wav(folder.resolve("a.wav"), RATE, 2, 100, n -> n % 2 == 0 ? 0.25 : -0.25);
    Path out = folder.resolve("out.wav");
    new Toonreel()
        .load(
            Files.writeString(
                folder.resolve("a.yaml"), "script: [wait: 1.25, sound: a.wav, wait: 0.26]"))
        .render(out);
    try (AudioInputStream in = AudioSystem.getAudioInputStream(out.toFile())) {
      assertThat(in.getFormat().matches(new AudioFormat(RATE, 16, 2, true, false))).isTrue();
      ShortBuffer samples =
          ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
      assertThat(samples.remaining()).isEqualTo(2 * 72_480);
      assertThat(IntStream.range(119_999, 120_002).map(samples::get))
          .containsExactly(0, 8192, -8192);
    }
  }
}
