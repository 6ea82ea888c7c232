package dev.toonreel.audio;

import static dev.toonreel.audio.Audio.AT;
import static dev.toonreel.audio.Audio.RATE;
import static dev.toonreel.audio.Audio.cue;
import static dev.toonreel.audio.Audio.left;
import static dev.toonreel.audio.Audio.mix;
import static dev.toonreel.audio.Audio.peak;
import static dev.toonreel.audio.Audio.refusal;
import static dev.toonreel.audio.Audio.sine;
import static dev.toonreel.audio.Audio.stereo;
import static dev.toonreel.audio.Audio.wav;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.mix.Cue;
import dev.toonreel.audio.mix.Mix;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Inputs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingsTest {
  @TempDir Path folder;
  private final Inputs inputs = new Inputs();
  private final Sounds sounds = new Sounds(inputs);

  @Test
  void theLastOfAHundredLinesStartsOnTimeAndKeepsItsLastSample() throws IOException {
    // At each of these rates 1.013 s is a whole number of samples.
    int[] rates = {8_000, 16_000, 24_000, 32_000, 48_000, 96_000, 44_000};
    assertThat(playHundredLines(rates)).isCloseTo(99 * 1.013, within(1.0 / RATE));
  }

  @Test
  void ratesThatDoNotDivideTheLengthDriftUnderTenMilliseconds() throws IOException {
    int[] rates = {11_025, 22_050, 44_100, 48_000, 88_200};
    assertThat(playHundredLines(rates)).isCloseTo(99 * 1.013, within(0.003));
  }

  /** Returns when the last line is heard to start. Each line is level, so its edges show. */
  private double playHundredLines(int[] rates) throws IOException {
    List<Cue> cues = new ArrayList<>();
    double time = 0;
    for (int i = 0; i < 100; i++) {
      int rate = rates[i % rates.length];
      double level = i == 99 ? 0.5 : -0.25;
      Path file =
          wav(
              folder.resolve(i + ".wav"),
              rate,
              1 + i % 2,
              (int) Math.round(1.013 * rate),
              n -> level);
      Utterance line = sounds.recorded("Hello", sounds.clip(file, AT), AT);
      cues.add(new Cue(line.clip().orElseThrow(), time, time + line.duration(), 1, true));
      time += line.duration();
    }
    float[] tail = left(mix(cues, null, time), 100L * RATE, 2 * RATE);
    int[] last = IntStream.range(0, tail.length).filter(i -> tail[i] > 0).toArray();
    assertThat(last.length / (double) RATE).isCloseTo(1.013, within(1.5 / RATE));
    assertThat(tail[last[last.length - 1]]).isCloseTo(0.5f, within(0.01f));
    return 100 + last[0] / (double) RATE;
  }

  @Test
  void aClickOnTheVeryLastSampleSurvivesResampling() throws IOException {
    Path file = wav(folder.resolve("a.wav"), 44_100, 1, 4410, n -> n == 4409 ? 0.5 : 0);
    float[] heard = left(sounds.clip(file, AT));
    assertThat(heard).hasSize(4800);
    assertThat(heard[4799]).isGreaterThan(0.4f);
  }

  @Test
  void monoFillsBothChannelsAndStereoKeepsItsSides() throws IOException {
    Clip mono = sounds.clip(wav(folder.resolve("m.wav"), RATE, 1, 2, n -> 0.5), AT);
    Clip pair = sounds.clip(wav(folder.resolve("s.wav"), RATE, 2, 2, n -> n / 8.0), AT);
    Mix mix = mix(List.of(cue(mono, 0), cue(pair, 2.0 / RATE)), null, 1);
    assertThat(stereo(mix.open(), 0, 5))
        .containsExactly(0.5f, 0.5f, 0.5f, 0.5f, 0, 0.125f, 0.25f, 0.375f, 0, 0);
  }

  /** Each file is what ffmpeg makes of {@code -f lavfi -i sine=440:d=0.5}, whose peak is 1/8. */
  @ParameterizedTest
  @ValueSource(strings = {"flac", "m4a", "mp3", "ogg", "opus", "webm"})
  void compressedFormatsKeepTheirLengthPhaseAndLevel(String ending) throws IOException {
    float[] heard =
        left(sounds.clip(Files.write(folder.resolve("tone." + ending), fixture(ending)), AT));
    assertThat(heard.length).isEqualTo(RATE / 2);
    for (int i = 2400; i < heard.length - 2400; i += 7) {
      assertThat((double) heard[i]).isCloseTo(sine(440, i) / 8, within(0.02));
    }
    assertThat(inputs.diagnostics().list()).isEmpty();
  }

  /** The lengths are those of the edit list, of the iTunSMPB tag, and of the two pieces. */
  @ParameterizedTest
  @CsvSource({"trimmed.m4a, 1.030", "itunes-padding.m4a, 0.980", "joined.mp3, 2"})
  void aFileEndsWhereItSaysThatItDoes(String name, double seconds) throws IOException {
    Clip clip = sounds.clip(Files.write(folder.resolve(name), resource(name)), AT);
    assertThat(clip.duration()).isCloseTo(seconds, within(0.001));
    assertThat(inputs.diagnostics().list()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void joinedMp3sLoseTheirTagsAndPadding(boolean closingTags) throws IOException {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (int i = 0; i < 3; i++) {
      joined.write(fixture("mp3"));
      joined.write(
          closingTags
              ? Arrays.copyOf("TAGA tone".getBytes(StandardCharsets.UTF_8), 128)
              : new byte[0]);
    }
    float[] heard =
        left(sounds.clip(Files.write(folder.resolve("a,b.mp3"), joined.toByteArray()), AT));
    assertThat(heard).hasSize(3 * RATE / 2);
    assertThat((double) heard[RATE + 5000]).isCloseTo(sine(440, 5000) / 8, within(0.02));
    assertThat(inputs.diagnostics().list()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 9, 11, 17, 64})
  void channelsOfNoKnownLayoutAreAllHeard(int channels) throws IOException {
    Path file =
        wav(
            folder.resolve("a.wav"),
            RATE,
            channels,
            100,
            n -> n % channels == channels - 1 ? 0.5 : 0);
    assertThat((double) left(sounds.clip(file, AT))[50]).isCloseTo(0.5 / channels, within(1e-4));
  }

  @Test
  void aFileIsKnownByItsBytesWhateverItsName() throws IOException {
    Path file = Files.write(folder.resolve("take 50%d.wav"), fixture("flac"));
    assertThat(sounds.clip(file, AT).duration()).isEqualTo(0.5);
    assertThat(sounds.clip(file, AT)).isSameAs(sounds.clip(folder.resolve("./take 50%d.wav"), AT));
  }

  @Test
  void aFileThatWasCutOffPlaysWithAWarning() throws IOException {
    byte[] whole = fixture("flac");
    Path file = Files.write(folder.resolve("cut.flac"), Arrays.copyOf(whole, whole.length - 1500));
    assertThat(sounds.clip(file, AT).duration()).isBetween(0.1, 0.49);
    assertThat(inputs.diagnostics().list())
        .extracting(Diagnostic::code)
        .containsExactly("damaged-audio");
  }

  @Test
  void faultyFilesAreLocatedErrors() throws IOException {
    assertRefused(folder.resolve("none.wav"), "no file");
    assertRefused(folder, "is a folder");
    assertRefused(Files.writeString(folder.resolve("empty.mp3"), ""), "not audio");
    assertRefused(Files.writeString(folder.resolve("text.wav"), "hello"), "not audio");
    assertRefused(wav(folder.resolve("header.wav"), RATE, 1, 0, n -> 0), "no sound");
    assertRefused(wav(folder.resolve("slow.wav"), 2, 1, 9000, n -> 0), "sample rate");
    Path picture = folder.resolve("picture.png");
    javax.imageio.ImageIO.write(
        new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
    assertRefused(picture, "no sound");
  }

  @Test
  void aFileThatSaysItIsTooLongIsRefusedBeforeItIsDecoded() throws IOException {
    byte[] flac = fixture("flac");
    flac[22] = 0x7f; // the top of the sample count in STREAMINFO: 13 hours
    assertRefused(Files.write(folder.resolve("long.flac"), flac), "limit of 6 hours");
  }

  @Test
  void playlistsAreNotFollowed() throws IOException {
    Files.write(folder.resolve("tone.mp3"), fixture("mp3"));
    String hls = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:0.5,\ntone.mp3\n#EXT-X-ENDLIST\n";
    assertRefused(
        Files.writeString(folder.resolve("a.wav"), "ffconcat version 1.0\nfile tone.mp3\n"),
        "playlist");
    assertRefused(Files.writeString(folder.resolve("b.m3u8"), hls), "playlist");
    assertRefused(Files.writeString(folder.resolve("c.wav"), hls), "cannot play");
  }

  @Test
  void aFileOutsideTheRootIsRefused() throws IOException {
    Path file = wav(folder.resolve("a.wav"), RATE, 1, 100, n -> 0.5);
    Sounds confined = new Sounds(new Inputs(Files.createDirectory(folder.resolve("root"))));
    assertThat(refusal(() -> confined.clip(file, AT)).code()).isEqualTo("outside-root");
  }

  @Test
  void aFileThatShrinksAfterLoadingFailsTheMix() throws IOException {
    Clip clip = sounds.clip(wav(folder.resolve("a.wav"), RATE, 1, 1000, n -> 0.5), AT);
    wav(folder.resolve("a.wav"), RATE, 1, 500, n -> 0.5);
    assertThatThrownBy(() -> left(clip))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("a.wav")
        .hasMessageContaining("shorter");
  }

  @Test
  void aDamagedFileLoadsOrIsRefusedButNeverCrashes() throws IOException {
    Random random = new Random(4);
    for (int i = 0; i < 90; i++) {
      String ending = List.of("flac", "m4a", "mp3", "ogg", "opus", "webm").get(i % 6);
      byte[] bytes = fixture(ending);
      for (int slips = 0; slips < 4; slips++) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      }
      Path file = Files.write(folder.resolve(i + "." + ending), bytes);
      inputs
          .diagnostics()
          .attempt(() -> left(sounds.clip(file, AT)))
          .ifPresent(heard -> assertThat(peak(heard, 0, heard.length)).isBetween(0.0, 1.0));
    }
    assertThat(inputs.diagnostics().list()).isNotEmpty().allMatch(fault -> fault.line() == 2);
  }

  private void assertRefused(Path file, String reason) {
    Diagnostic error = refusal(() -> sounds.clip(file, AT));
    assertThat(error.message()).contains(file.toString()).contains(reason);
    assertThat(error.file() + ":" + error.line()).isEqualTo("scene.yaml:2");
  }

  private static byte[] fixture(String ending) throws IOException {
    return resource("tone." + ending);
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = RecordingsTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }
}
