package dev.toonreel.tools;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.io.IOException;
import java.nio.file.Path;

/** The JSON that tools print. */
public final class JsonText {
  private JsonText() {}

  /** Returns a writer of maps, lists and records. A path stays as it was typed, and is no URI. */
  public static ObjectWriter writer() {
    return new ObjectMapper()
        .registerModule(new SimpleModule().addSerializer(Path.class, ToStringSerializer.instance))
        .writer();
  }

  /** Returns the same JSON as maps and lists, for a library that writes it by itself. */
  public static Object tree(Object value) throws IOException {
    return new ObjectMapper().readValue(writer().writeValueAsString(value), Object.class);
  }
}
