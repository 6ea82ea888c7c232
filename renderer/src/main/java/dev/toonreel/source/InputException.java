package dev.toonreel.source;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The input or the call is wrong, so trying again is useless. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  InputException(List<Diagnostic> diagnostics) {
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** Returns a refusal with one error. */
  public static InputException of(String code, Location at, String message) {
    return of(code, at, message, null);
  }

  /** Returns a refusal with one error and its cure. */
  public static InputException of(String code, Location at, String message, @Nullable String fix) {
    return new InputException(
        List.of(Diagnostic.of(Diagnostic.Severity.ERROR, code, at, message, fix)));
  }

  /** Returns the refusal {@code unknown-KIND}, with the nearest known name. */
  public static InputException unknown(
      String kind, String name, Collection<String> known, Location at) {
    return of(
        "unknown-" + kind.replace(' ', '-'),
        at,
        "unknown " + kind + " " + Names.quoted(name),
        Diagnostics.suggest(name, known));
  }

  /** Returns at least one error, and any warnings found beside it. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  @Override
  public String getMessage() {
    return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
  }
}
