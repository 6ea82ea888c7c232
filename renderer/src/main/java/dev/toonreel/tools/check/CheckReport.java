package dev.toonreel.tools.check;

import dev.toonreel.puppet.rig.BodyReport;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.Fault;
import java.util.List;
import java.util.stream.Stream;

/** What checking some files found, as JSON output shows it. Its fields are a promise to scripts. */
public record CheckReport(boolean ok, List<Fault> diagnostics, List<BodyReport> bodies) {
  /** Sums up; if strict, a warning fails as an error does. */
  public static CheckReport of(List<Findings> files, boolean strict) {
    List<Diagnostic> all = files.stream().flatMap(file -> file.diagnostics().stream()).toList();
    return new CheckReport(
        all.stream().noneMatch(found -> strict || found.isError()),
        all.stream().map(Fault::of).toList(),
        files.stream().flatMap(file -> Stream.ofNullable(file.body())).toList());
  }
}
