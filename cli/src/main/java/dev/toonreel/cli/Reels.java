package dev.toonreel.cli;

import dev.toonreel.library.Library;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.Reel;
import dev.toonreel.render.RenderSettings;
import dev.toonreel.render.Renderer;
import dev.toonreel.render.Written;
import dev.toonreel.render.studio.Studio;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Numbers;
import dev.toonreel.tools.watch.Watch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Renders what a command loads, once or after every save. */
record Reels(List<Path> outputs, EncodeOptions encoding, boolean json, Terminal terminal) {

  int once(Studio studio, Function<Library, Reel> load) throws IOException {
    render(studio.library(), load, () -> false);
    return Subcommand.DONE;
  }

  /** Runs until it is interrupted, and gives one line for each try. */
  int watch(Studio studio, Function<Library, Reel> load) throws InterruptedException {
    // No save can mend the call, so its faults end the command.
    Outputs.check(outputs, Set.of());
    encoding.threads();
    Watch.Job job =
        (library, outdated) -> {
          long start = System.nanoTime();
          int frames = render(library, load, outdated);
          String names = outputs.stream().map(Path::toString).collect(Collectors.joining(", "));
          status(
              "wrote "
                  + names
                  + " ("
                  + frames
                  + " frames) in "
                  + Numbers.text((System.nanoTime() - start) / 1e9, 1)
                  + " s");
        };
    new Watch(
            studio,
            job,
            failure -> {
              Failures.report(failure, terminal, false);
              status("not rendered");
            })
        .run();
    return Subcommand.DONE;
  }

  private void status(String news) {
    terminal.note("toonreel: " + news + "; watching");
  }

  private int render(Library library, Function<Library, Reel> load, BooleanSupplier cancelled)
      throws IOException {
    Diagnostics diagnostics = library.inputs().diagnostics();
    Reel reel = diagnostics.orFail(() -> load.apply(library));
    Outputs.check(outputs, library.inputs().files());
    List<Written> written;
    try (Meter meter = new Meter(terminal, "Rendering")) {
      RenderSettings settings = encoding.settings(done -> meter.update(done, reel.frames()));
      written =
          Renderer.render(
              reel,
              outputs,
              new RenderSettings(
                  settings.quality(), settings.threads(), settings.framesDone(), cancelled),
              diagnostics);
    }
    terminal.report(diagnostics.list());
    if (json) {
      terminal.json(RenderSummary.of(reel, written, diagnostics.list()));
    }
    return reel.frames();
  }
}
