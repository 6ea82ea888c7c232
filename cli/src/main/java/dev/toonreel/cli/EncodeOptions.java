package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import dev.toonreel.render.RenderSettings;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.util.function.IntConsumer;
import picocli.CommandLine.Option;

/** How hard to work on a video. */
final class EncodeOptions {
  @Option(
      names = "--quality",
      paramLabel = "QUALITY",
      description = "draft, normal (the default) or best.")
  dev.toonreel.Quality quality = dev.toonreel.Quality.NORMAL;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads that paint (default: one for each core).")
  int threads = Runtime.getRuntime().availableProcessors();

  RenderOptions applyTo(RenderOptions options) {
    return options.withQuality(quality).withThreads(threads());
  }

  /** Returns the same for a tool, which renders without the public API. */
  RenderSettings settings(IntConsumer framesDone) {
    return new RenderSettings(
        dev.toonreel.media.Effort.valueOf(quality.name()), threads(), framesDone, () -> false);
  }

  int threads() {
    if (threads < 1) {
      throw InputException.of("out-of-range", Location.CALL, "--threads must be at least 1");
    }
    return threads;
  }
}
