package dev.toonreel.tools.check;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.toonreel.puppet.rig.BodyReport;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.Fault;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What checking some files found, as JSON output shows it. Its fields are a promise to scripts. */
public record CheckReport(
    boolean ok,
    List<Fault> diagnostics,
    List<BodyReport> bodies,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<ScriptReading> readings) {
  /** Sums up; if strict, a warning fails as an error does. */
  public static CheckReport of(List<Findings> files, boolean strict, boolean explain) {
    List<Diagnostic> all = files.stream().flatMap(file -> file.diagnostics().stream()).toList();
    return new CheckReport(
        all.stream().noneMatch(found -> strict || found.isError()),
        all.stream().map(Fault::of).toList(),
        files.stream().flatMap(file -> Stream.ofNullable(file.body())).toList(),
        explain ? files.stream().flatMap(file -> file.reading().stream()).toList() : null);
  }
}
