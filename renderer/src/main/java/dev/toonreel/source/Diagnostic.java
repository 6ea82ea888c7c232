package dev.toonreel.source;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One fault or doubt about the input.
 *
 * @param code the kind of fault, such as {@code unknown-key}; stable between releases
 * @param file empty when the fault is in the call itself
 * @param line from 1; 0 when the fault has no line
 * @param column from 1; 0 when the fault has no line
 * @param fix the cure, where one is known
 * @param excerpt the faulty line and a caret beneath it; empty when the fault has no line
 */
public record Diagnostic(
    Severity severity,
    String code,
    String file,
    int line,
    int column,
    String message,
    @Nullable String fix,
    String excerpt) {

  /** Whether the input can still be used. */
  public enum Severity {
    ERROR,
    WARNING
  }

  /** Columns shown on each side of the caret; a generated file may be one huge line. */
  private static final int REACH = 100;

  static Diagnostic of(
      Severity severity, String code, Location at, String message, @Nullable String fix) {
    return new Diagnostic(
        severity, code, at.source().name(), at.line(), at.column(), message, fix, excerpt(at));
  }

  private static String excerpt(Location at) {
    if (at.line() == 0) {
      return "";
    }
    int first = Math.max(0, at.column() - 1 - REACH);
    StringBuilder shown = new StringBuilder();
    at.source()
        .line(at.line())
        .codePoints()
        .skip(first)
        .limit(2 * REACH)
        .forEach(c -> shown.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    return shown + "\n" + " ".repeat(Math.max(0, at.column() - 1 - first)) + "^";
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** Returns {@code file:line:column: error: message}, the excerpt and the fix. */
  @Override
  public String toString() {
    String place =
        file.isEmpty() ? "toonreel" : line == 0 ? file : file + ":" + line + ":" + column;
    String head = place + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    String below = excerpt.indent(2) + (fix == null ? "" : "  fix: " + fix);
    return (head + "\n" + below).stripTrailing();
  }
}
