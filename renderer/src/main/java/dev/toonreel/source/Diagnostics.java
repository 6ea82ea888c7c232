package dev.toonreel.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects faults, so that one run reports them all. The same fault is kept once. */
public final class Diagnostics {
  private static final int NAMES_LISTED = 12;

  private final Set<String> hints = new LinkedHashSet<>();
  private final Set<Diagnostic> found = new LinkedHashSet<>();

  /** Leaves advice that is no fault, for a person who is watching. */
  public synchronized void hint(String advice) {
    hints.add(advice);
  }

  public synchronized List<String> hints() {
    return List.copyOf(hints);
  }

  public void error(String code, Location at, String message) {
    error(code, at, message, null);
  }

  public void error(String code, Location at, String message, @Nullable String fix) {
    add(Diagnostic.of(Diagnostic.Severity.ERROR, code, at, message, fix));
  }

  public void warning(String code, Location at, String message) {
    warning(code, at, message, null);
  }

  public void warning(String code, Location at, String message, @Nullable String fix) {
    add(Diagnostic.of(Diagnostic.Severity.WARNING, code, at, message, fix));
  }

  /** Reports the error {@code unknown-KIND}, with the nearest known name. */
  public void unknown(String kind, String name, Collection<String> known, Location at) {
    addAll(InputException.unknown(kind, name, known, at).diagnostics());
  }

  /** Returns the fix for a name that is not among the known ones. */
  public static @Nullable String suggest(String name, Collection<String> known) {
    return Names.nearest(name, known)
        .map(nearest -> "did you mean \"" + nearest + "\"?")
        .orElseGet(() -> known.isEmpty() ? null : "use one of: " + listed(known));
  }

  private static String listed(Collection<String> names) {
    String first = names.stream().limit(NAMES_LISTED).collect(Collectors.joining(", "));
    return names.size() > NAMES_LISTED ? first + ", ..." : first;
  }

  public synchronized void add(Diagnostic diagnostic) {
    found.add(diagnostic);
  }

  public void addAll(Collection<Diagnostic> diagnostics) {
    diagnostics.forEach(this::add);
  }

  /** Returns a refusal that adds nothing, to end a reading whose fault is reported already. */
  public static InputException reported() {
    return new InputException(List.of());
  }

  /** Runs a step that may refuse its input; a refusal is kept here and gives no result. */
  public <T> Optional<T> attempt(Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (InputException e) {
      addAll(e.diagnostics());
      return Optional.empty();
    }
  }

  /** Runs a step; if it refuses its input or reports an error, throws all that was found so far. */
  public <T> T orFail(Supplier<T> step) {
    Optional<T> result = attempt(step);
    throwIfErrors();
    return result.orElseThrow();
  }

  public synchronized boolean hasErrors() {
    return found.stream().anyMatch(Diagnostic::isError);
  }

  /** Returns the faults file by file, each file's in the order of its lines. */
  public synchronized List<Diagnostic> list() {
    Map<String, Integer> fileOrder = new HashMap<>();
    found.forEach(each -> fileOrder.putIfAbsent(each.file(), fileOrder.size()));
    return found.stream()
        .sorted(
            Comparator.<Diagnostic>comparingInt(each -> fileOrder.getOrDefault(each.file(), 0))
                .thenComparingInt(Diagnostic::line)
                .thenComparingInt(Diagnostic::column))
        .toList();
  }

  /** Throws everything found so far, warnings too, if any of it is an error. */
  public void throwIfErrors() {
    if (hasErrors()) {
      throw new InputException(list());
    }
  }
}
