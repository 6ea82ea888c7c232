package dev.toonreel.tools;

import dev.toonreel.source.Diagnostic;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A diagnostic as JSON output shows it. Its fields are a promise to scripts. */
public record Fault(
    String severity,
    String code,
    String file,
    int line,
    int column,
    String message,
    @Nullable String fix) {
  public static Fault of(Diagnostic found) {
    return new Fault(
        found.severity().name().toLowerCase(Locale.ROOT),
        found.code(),
        found.file(),
        found.line(),
        found.column(),
        found.message(),
        found.fix());
  }
}
