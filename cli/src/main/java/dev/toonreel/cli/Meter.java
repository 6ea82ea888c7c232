package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar with the time left, for a person at a terminal. In a log it writes nothing. */
final class Meter implements RenderOptions.Progress, AutoCloseable {
  private static final int COLUMNS = 78;

  private final Terminal terminal;
  private final String task;
  private @Nullable ProgressBar bar;

  Meter(Terminal terminal, String task) {
    this.terminal = terminal;
    this.task = task;
  }

  @Override
  public synchronized void update(int done, int total) {
    if (!terminal.watched()) {
      return;
    }
    if (bar == null) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, COLUMNS))
              .build();
    }
    bar.stepTo(done);
  }

  private void draw(String line) {
    terminal.err().print("\r" + line);
    terminal.err().flush();
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      terminal.err().println();
    }
  }
}
