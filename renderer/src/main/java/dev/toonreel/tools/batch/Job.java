package dev.toonreel.tools.batch;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One clip of a batch.
 *
 * @param number the row's, from 1; 0 without data
 * @param name its path under the output folder, without an ending; empty if it has faults
 * @param faults why it cannot even be tried
 */
record Job(Path scene, @Nullable Row row, int number, String name, List<Diagnostic> faults) {
  /** Returns the row, else the scene. */
  Location at() {
    return row == null ? SourceText.of(scene.toString(), "").whole() : row.at();
  }

  Map<String, String> values() {
    return row == null ? Map.of() : row.values();
  }

  List<Target> targets(Order order) {
    return name.isEmpty()
        ? List.of()
        : order.formats().stream().map(format -> new Target(order.outDir(), name, format)).toList();
  }
}
