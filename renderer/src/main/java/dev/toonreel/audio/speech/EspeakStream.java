package dev.toonreel.audio.speech;

import dev.toonreel.media.MonoStream;
import dev.toonreel.media.SampleStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The sound of one run of espeak-ng. */
final class EspeakStream {
  /** The program writes a plain WAV header, then mono samples of 16 bits. */
  private static final int HEADER_BYTES = 44;

  private static final int RATE_OFFSET = 24;

  private EspeakStream() {}

  /** Gives the text to a process that reads all of its input before it speaks. */
  static SampleStream of(Process process, String text) throws IOException {
    try {
      try (OutputStream in = process.getOutputStream()) {
        in.write((text + " \n").getBytes(StandardCharsets.UTF_8));
      }
      byte[] wav = process.getInputStream().readAllBytes();
      if (process.waitFor() != 0) {
        throw new IOException("espeak-ng failed with exit code " + process.exitValue());
      }
      if (wav.length < HEADER_BYTES
          || !new String(wav, 0, 4, StandardCharsets.US_ASCII).equals("RIFF")) {
        throw new IOException("espeak-ng gave no sound");
      }
      ByteBuffer bytes = ByteBuffer.wrap(wav).order(ByteOrder.LITTLE_ENDIAN);
      short[] samples = new short[(wav.length - HEADER_BYTES) / Short.BYTES];
      bytes.position(HEADER_BYTES).asShortBuffer().get(samples);
      return MonoStream.of(samples, bytes.getInt(RATE_OFFSET));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      process.destroy();
    }
  }
}
