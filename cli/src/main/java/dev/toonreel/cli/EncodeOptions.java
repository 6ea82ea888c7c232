package dev.toonreel.cli;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import picocli.CommandLine.Option;

/** How hard to work on a video. */
final class EncodeOptions {
  @Option(
      names = "--quality",
      paramLabel = "QUALITY",
      description = "draft, normal (the default) or best.")
  Quality quality = Quality.NORMAL;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads that paint (default: one for each core).")
  int threads = Runtime.getRuntime().availableProcessors();

  RenderOptions options() {
    if (threads < 1) {
      throw InputException.of("out-of-range", Location.CALL, "--threads must be at least 1");
    }
    return new RenderOptions().withQuality(quality).withThreads(threads);
  }
}
