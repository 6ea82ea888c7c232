package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.media.Decoded;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sound keeps time from a scene's recordings to the finished file. */
class RecordedLinesTest {
  private static final double LINE = 1.013;
  private static final List<Integer> RATES = List.of(8_000, 16_000, 32_000, 48_000, 96_000);

  @TempDir Path folder;

  /** Writes a tone that is at full strength from its first sample to its last. */
  private void record(String name, int rate, double level) throws IOException {
    int count = (int) Math.round(LINE * rate);
    ByteBuffer samples = ByteBuffer.allocate(2 * count).order(ByteOrder.LITTLE_ENDIAN);
    IntStream.range(0, count)
        .forEach(
            i ->
                samples.putShort(
                    (short) (level * 32767 * Math.cos(2 * Math.PI * 1000 * i / rate))));
    AudioInputStream audio =
        new AudioInputStream(
            new ByteArrayInputStream(samples.array()),
            new AudioFormat(rate, 16, 1, true, false),
            count);
    AudioSystem.write(audio, AudioFileFormat.Type.WAVE, folder.resolve(name).toFile());
  }

  @ParameterizedTest
  @ValueSource(strings = {"mp4", "webm"})
  void theLastOfAHundredLinesIsOnTimeAndWhole(String format) throws IOException {
    for (int rate : RATES) {
      record(rate + ".wav", rate, 0.01);
    }
    record("last.wav", 22_000, 0.6);
    StringBuilder scene =
        new StringBuilder(
            "size: 16x16\nfps: 2\nplace: white\nspeech: none\ncast: {ada: person}\nscript:\n");
    for (int i = 0; i < 100; i++) {
      scene.append(
          "  - {who: ada, say: Hello, audio: %s.wav}\n"
              .formatted(i < 99 ? RATES.get(i % RATES.size()) : "last"));
    }
    Path video = folder.resolve("lines." + format);
    new Toonreel().load(Files.writeString(folder.resolve("lines.yaml"), scene)).render(video);

    Decoded decoded = Decoded.of(video);
    List<Float> sound = decoded.left();
    int[] loud =
        IntStream.range(0, sound.size()).filter(i -> Math.abs(sound.get(i)) > 0.3).toArray();
    assertThat(loud[0] / 48_000.0).isCloseTo(99 * LINE, within(0.002));
    assertThat(loud[loud.length - 1] / 48_000.0).isCloseTo(100 * LINE, within(0.002));
    assertThat(decoded.frames()).hasSize(203);
    assertThat(decoded.seconds()).isBetween(100 * LINE - 0.001, 203 / 2.0 + 0.001);
  }
}
