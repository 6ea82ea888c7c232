package dev.toonreel.render;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Writes one file whole or not at all, making its folders as needed. For several files that belong
 * together, use a {@link Delivery}.
 */
public final class WholeFile {
  /** What goes in a file. It may close the stream, and need not. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFile() {}

  public static void write(Path target, Content content) throws IOException {
    try (Delivery delivery = new Delivery()) {
      delivery.write(target, content);
      delivery.commit();
    }
  }

  /** Writes text as UTF-8. */
  public static void write(Path target, String text) throws IOException {
    write(target, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }
}
