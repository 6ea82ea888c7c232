package dev.toonreel.media;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;

/** Writes stereo of 16 bits. The JDK's writer stops at 2 GB, and six hours take nearly 4. */
public final class WavFile {
  private static final int FRAME_BYTES = 4;
  private static final int HEADER_BYTES = 44;

  private WavFile() {}

  /**
   * Writes the sound from one time of a film, for so many seconds.
   *
   * @param between runs after each second; it may throw to stop the work
   */
  public static void write(
      Destination destination, AudioSource source, double from, double seconds, Runnable between)
      throws IOException {
    long first = Math.round(from * AudioSource.RATE);
    long frames = Math.round(seconds * AudioSource.RATE);
    float[] samples = new float[2 * AudioSource.RATE];
    ByteBuffer bytes =
        ByteBuffer.allocate(FRAME_BYTES * AudioSource.RATE).order(ByteOrder.LITTLE_ENDIAN);
    try (OutputStream out = Files.newOutputStream(destination.file())) {
      out.write(header(frames * FRAME_BYTES));
      for (long done = 0; done < frames; done += AudioSource.RATE) {
        source.read(first + done, samples);
        bytes.clear();
        for (float sample : samples) {
          bytes.putShort((short) Math.round(Math.max(-1, Math.min(1, sample)) * Short.MAX_VALUE));
        }
        out.write(bytes.array(), 0, FRAME_BYTES * (int) Math.min(AudioSource.RATE, frames - done));
        between.run();
      }
    } catch (IOException e) {
      throw destination.explain(e);
    }
  }

  private static byte[] header(long size) {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    header.put(ascii("RIFF")).putInt((int) (HEADER_BYTES - 8 + size)).put(ascii("WAVE"));
    // The size of this chunk, PCM, two channels, frames and bytes a second, a frame's bytes, bits.
    header.put(ascii("fmt ")).putInt(16).putShort((short) 1).putShort((short) 2);
    header.putInt(AudioSource.RATE).putInt(FRAME_BYTES * AudioSource.RATE);
    header.putShort((short) FRAME_BYTES).putShort((short) Short.SIZE);
    return header.put(ascii("data")).putInt((int) size).array();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
