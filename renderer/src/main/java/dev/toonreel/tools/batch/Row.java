package dev.toonreel.tools.batch;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One row of a data file.
 *
 * @param faults why it could not be read, in which case it has no values
 */
record Row(Location at, Map<String, String> values, List<Diagnostic> faults) {
  static Row of(Location at, Map<String, String> values) {
    return new Row(at, values, List.of());
  }

  static Row broken(Location at, String message, @Nullable String fix) {
    return new Row(at, Map.of(), InputException.of("bad-row", at, message, fix).diagnostics());
  }
}
