package dev.toonreel.cli;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.batch.Outcome;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells how a batch is going. What many clips have in common, such as a slip in their template, is
 * told once.
 */
final class BatchLog implements Consumer<Outcome>, AutoCloseable {
  private static final int MOST_FAILURES_NAMED = 50;

  private final Terminal terminal;
  private final @Nullable Path data;
  private final int total;
  private final Meter meter;
  private final Set<Diagnostic> told = new HashSet<>();
  private int done;
  private int failed;

  BatchLog(Terminal terminal, @Nullable Path data, int total) {
    this.terminal = terminal;
    this.data = data;
    this.total = total;
    this.meter = new Meter(terminal, "Clips");
    meter.update(0, total);
  }

  @Override
  public void accept(Outcome clip) {
    List<Diagnostic> news = clip.diagnostics().stream().filter(told::add).toList();
    boolean named = clip.status() == Outcome.Status.FAILED && ++failed <= MOST_FAILURES_NAMED;
    if (terminal.watched() && (named || !news.isEmpty())) {
      terminal.note("");
    }
    terminal.report(news);
    if (named) {
      String place = clip.line() == null ? clip.scene() : data + ":" + clip.line();
      terminal.note(
          place
              + ": failed"
              + (clip.name() != null
                  ? ": " + clip.name()
                  : clip.row() != null ? ": row " + clip.row() : "")
              + (news.isEmpty() ? " (" + clip.errors().get(0).message() + ")" : ""));
    }
    meter.update(++done, total);
  }

  @Override
  public void close() {
    meter.close();
    if (failed > MOST_FAILURES_NAMED) {
      terminal.note(
          "toonreel: and "
              + (failed - MOST_FAILURES_NAMED)
              + " more failed; --report lists them all");
    }
  }
}
