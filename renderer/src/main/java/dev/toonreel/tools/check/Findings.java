package dev.toonreel.tools.check;

import dev.toonreel.puppet.rig.BodyReport;
import dev.toonreel.source.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What checking one file found.
 *
 * @param summary what the file holds, in a few words; empty if it could not be read
 * @param body how its rig was understood, if it is a body
 * @param assumed what was guessed of the drawings of a scene's cast
 */
public record Findings(
    List<Diagnostic> diagnostics,
    String summary,
    @Nullable BodyReport body,
    List<String> assumed,
    @Nullable Supplier<ScriptReading> explanation) {
  /** Returns how the file was read, if it is a script. */
  public Optional<ScriptReading> reading() {
    return Optional.ofNullable(explanation).map(Supplier::get);
  }

  /** Returns what a person is told of the file, beside its faults. */
  public List<String> lines(String name, boolean explain) {
    List<String> lines = new ArrayList<>();
    if (!summary.isEmpty()) {
      lines.add(name + ": " + summary);
    }
    if (body != null) {
      lines.add(body.text().stripTrailing());
    }
    lines.addAll(assumed);
    if (explain) {
      reading().ifPresent(reading -> lines.addAll(reading.shown()));
    }
    return lines;
  }
}
