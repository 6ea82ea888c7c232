package dev.toonreel.audio.english;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The word lists, and the models that the build takes from MaryTTS and CMU Sphinx. */
public final class SpeechData {
  private SpeechData() {}

  public static byte[] bytes(String name) {
    try (InputStream in =
        SpeechData.class.getResourceAsStream("/dev/toonreel/audio/data/" + name)) {
      return Objects.requireNonNull(in, name + " is not on the class path").readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads lines of {@code key = value}, where several keys may share a value. */
  public static Map<String, String> table(String name) {
    Map<String, String> table = new LinkedHashMap<>();
    for (String line : new String(bytes(name), StandardCharsets.UTF_8).lines().toList()) {
      int equals = line.lastIndexOf(" = ");
      if (equals > 0 && !line.startsWith("# ")) {
        for (String key : line.substring(0, equals).split(" ", -1)) {
          table.put(key, line.substring(equals + 3));
        }
      }
    }
    return table;
  }
}
