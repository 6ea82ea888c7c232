package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.SpeechLevel;
import dev.toonreel.media.MonoStream;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Supplier;

/** Made speech as the cache keeps it: one channel of 16-bit samples. */
final class Pcm {
  static final String KIND = "speech";

  private Pcm() {}

  static short[] kept(DiskCache cache, List<String> key, Supplier<short[]> maker) {
    return samples(cache.get(KIND, key, () -> bytes(maker.get())), 0);
  }

  /** Reads little-endian samples from an offset to the end. */
  static short[] samples(byte[] bytes, int offset) {
    short[] samples = new short[(bytes.length - offset) / Short.BYTES];
    ByteBuffer.wrap(bytes)
        .position(offset)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asShortBuffer()
        .get(samples);
    return samples;
  }

  private static byte[] bytes(short[] samples) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Short.BYTES * samples.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asShortBuffer().put(samples);
    return bytes.array();
  }

  /** Returns a program's speech without its dead air, and as loud as the built-in voices. */
  static short[] tidied(float[] sound, int rate) {
    return SpeechLevel.levelled(SpeechLevel.trimmed(sound, rate), rate, 0);
  }

  static Clip clip(short[] samples, int rate, Location at) {
    try {
      return Clip.measure("the spoken line", () -> MonoStream.of(samples, rate), at);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }
}
