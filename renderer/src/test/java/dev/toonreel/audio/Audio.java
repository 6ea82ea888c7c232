package dev.toonreel.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.mix.Cue;
import dev.toonreel.audio.mix.Mix;
import dev.toonreel.audio.mix.Music;
import dev.toonreel.audio.mix.MusicCue;
import dev.toonreel.audio.mix.Stem;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.SampleStream;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes sounds to test with, and listens to them. */
public final class Audio {
  public static final int RATE = 48_000;
  public static final Location AT = SourceText.of("scene.yaml", "a\nb\nc").at(2, 1);

  private Audio() {}

  /** Returns a clip whose two channels follow a formula of the frame's number. */
  public static Clip clip(long frames, LongToDoubleFunction wave) {
    try {
      return Clip.measure("formula", () -> stream(frames, wave), AT);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static SampleStream stream(long frames, LongToDoubleFunction wave) {
    long[] next = {0};
    return stereo -> {
      int count = (int) Math.min(stereo.length / 2, frames - next[0]);
      for (int i = 0; i < count; i++) {
        stereo[2 * i] = (float) wave.applyAsDouble(next[0]++);
        stereo[2 * i + 1] = stereo[2 * i];
      }
      return count;
    };
  }

  public static double sine(double hertz, long frame) {
    return Math.sin(2 * Math.PI * hertz * frame / RATE);
  }

  /** Writes a WAV of 16 bits; the formula takes the sample's number, counting every channel. */
  public static Path wav(Path file, int rate, int channels, int frames, LongToDoubleFunction wave)
      throws IOException {
    int size = 2 * channels * frames;
    ByteBuffer bytes = ByteBuffer.allocate(44 + size).order(ByteOrder.LITTLE_ENDIAN);
    bytes
        .put("RIFF".getBytes(StandardCharsets.UTF_8))
        .putInt(36 + size)
        .put("WAVEfmt ".getBytes(StandardCharsets.UTF_8));
    bytes.putInt(16).putShort((short) 1).putShort((short) channels).putInt(rate);
    bytes.putInt(2 * channels * rate).putShort((short) (2 * channels)).putShort((short) 16);
    bytes.put("data".getBytes(StandardCharsets.UTF_8)).putInt(size);
    for (int i = 0; i < channels * frames; i++) {
      bytes.putShort((short) Math.round(32768 * wave.applyAsDouble(i)));
    }
    return Files.write(file, bytes.array());
  }

  public static Cue cue(Clip clip, double start) {
    return new Cue(clip, start, start + clip.duration(), 1, false);
  }

  public static float[] stereo(AudioSource source, long first, int frames) {
    float[] stereo = new float[2 * frames];
    source.read(first, stereo);
    return stereo;
  }

  public static float[] left(Mix mix, long first, int frames) {
    float[] stereo = stereo(mix.open(), first, frames);
    float[] left = new float[frames];
    for (int i = 0; i < frames; i++) {
      left[i] = stereo[2 * i];
    }
    return left;
  }

  public static float[] left(Clip clip) {
    return left(mix(List.of(cue(clip, 0)), null, clip.duration()), 0, (int) clip.frames());
  }

  public static double peak(float[] samples, int from, int to) {
    return IntStream.range(from, to).mapToDouble(i -> Math.abs(samples[i])).max().orElse(0);
  }

  public static double largestStep(float[] samples) {
    return IntStream.range(1, samples.length)
        .mapToDouble(i -> Math.abs(samples[i] - samples[i - 1]))
        .max()
        .orElse(0);
  }

  /** Returns the one error that a step refuses its input with. */
  public static Diagnostic refusal(Runnable step) {
    InputException refused =
        org.junit.jupiter.api.Assertions.assertThrows(InputException.class, step::run);
    assertThat(refused.diagnostics()).hasSize(1);
    return refused.diagnostics().get(0);
  }

  /** Returns a mix that leaves levels alone, with any music from its start. */
  public static Mix mix(List<Cue> cues, @Nullable Music music, double duration) {
    List<MusicCue> whole = music == null ? List.of() : List.of(new MusicCue(music, 0, duration));
    return new Mix(new Stem(cues, whole), Stem.EMPTY, duration, OptionalDouble.empty());
  }

  public static Music music(Clip clip, double volume, boolean loop, double fade, double duck) {
    return new Music(clip, volume, loop, fade, duck, null);
  }
}
