package dev.toonreel.media;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;

/**
 * Corrects the length that a finished WebM states. FFmpeg counts Opus's lead-in and padding, up to
 * 27 ms that players never play, and has no option for it.
 */
final class WebmLength {
  /** The name of the writing program, which FFmpeg puts just before the length. */
  private static final String PROGRAM = "Lavf";

  /** The id of Matroska's Duration element, and its size: a double, in milliseconds. */
  private static final String DURATION = "D\u0089\u0088";

  private WebmLength() {}

  static void set(Destination destination, double seconds) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(destination.file().toFile(), "rw")) {
      byte[] bytes = new byte[(int) Math.min(1024, file.length())];
      file.readFully(bytes);
      String head = new String(bytes, StandardCharsets.ISO_8859_1);
      int element = head.indexOf(DURATION, head.indexOf(PROGRAM));
      if (element < 0) {
        throw new IOException("FFmpeg wrote no length");
      }
      file.seek(element + (long) DURATION.length());
      file.writeDouble(seconds * 1000);
    } catch (IOException e) {
      throw destination.explain(e);
    }
  }
}
