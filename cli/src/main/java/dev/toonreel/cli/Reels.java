package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import dev.toonreel.RenderResult;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Numbers;
import dev.toonreel.tools.Rendering;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.watch.Watch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Renders what a command loads, once or after every save. Wrong outputs are refused before anything
 * is loaded.
 */
record Reels(List<Path> outputs, RenderOptions options, boolean json, Terminal terminal) {
  Reels {
    Rendering.prepare(outputs, options);
  }

  /** Loads through a record of inputs and renders; if it is to watch, until it is interrupted. */
  int run(Studio studio, boolean watch, Function<Inputs, Rendering> load)
      throws IOException, InterruptedException {
    if (!watch) {
      Inputs inputs = studio.inputs();
      render(load.apply(inputs), () -> false);
      if (terminal.watched()) {
        inputs.diagnostics().hints().forEach(hint -> terminal.note("toonreel: hint: " + hint));
      }
      return Subcommand.DONE;
    }
    Watch.Job job =
        (inputs, outdated) -> {
          long start = System.nanoTime();
          int frames = render(load.apply(inputs), outdated).frames();
          String names = outputs.stream().map(Path::toString).collect(Collectors.joining(", "));
          String seconds = Numbers.text((System.nanoTime() - start) / 1e9, 1);
          status("wrote %s (%s frames) in %s s".formatted(names, frames, seconds));
        };
    new Watch(studio, job, this::failed).run();
    return Subcommand.DONE;
  }

  private void failed(Exception failure) {
    Failures.report(failure, terminal, false);
    status("not rendered");
  }

  private void status(String news) {
    terminal.note("toonreel: " + news + "; watching");
  }

  RenderResult render(Rendering rendering, BooleanSupplier cancelled) throws IOException {
    terminal.report(rendering.warnings());
    RenderResult result;
    try (Meter meter = new Meter(terminal, "Rendering")) {
      result = rendering.render(outputs, options.withProgress(meter).withCancel(cancelled));
    }
    terminal.report(result.warnings());
    if (json) {
      terminal.json(rendering.summary(result));
    }
    return result;
  }
}
