package dev.toonreel.tools.batch;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One row of a data file.
 *
 * @param reader gives its values; a large file's rows would not all fit in memory as maps
 * @param faults why it could not be read, in which case it has no values
 */
record Row(Location at, Supplier<Map<String, String>> reader, List<Diagnostic> faults) {
  static Row of(Location at, Supplier<Map<String, String>> reader) {
    return new Row(at, reader, List.of());
  }

  static Row broken(Location at, String message, @Nullable String fix) {
    return new Row(at, Map::of, InputException.of("bad-row", at, message, fix).diagnostics());
  }

  Map<String, String> values() {
    return reader.get();
  }
}
