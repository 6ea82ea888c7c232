package dev.toonreel.tools.batch;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one clip went, as the report shows it. Its fields are a promise to scripts.
 *
 * @param name null if its row could give it none
 * @param row from 1, like {@code line} in the data file; both are null without data
 * @param seconds how long it took
 * @param retry whether it failed for a reason that may pass, such as a full disk
 */
public record Outcome(
    @Nullable String name,
    String scene,
    @Nullable Integer row,
    @Nullable Integer line,
    Status status,
    double seconds,
    List<String> outputs,
    boolean retry,
    @JsonIgnore List<Diagnostic> diagnostics) {

  /** What became of a clip. */
  public enum Status {
    @JsonProperty("rendered")
    RENDERED,
    @JsonProperty("skipped")
    SKIPPED,
    @JsonProperty("failed")
    FAILED
  }

  @JsonProperty
  public List<Fault> errors() {
    return diagnostics.stream().filter(Diagnostic::isError).map(Fault::of).toList();
  }

  @JsonProperty
  public List<Fault> warnings() {
    return diagnostics.stream().filter(found -> !found.isError()).map(Fault::of).toList();
  }
}
