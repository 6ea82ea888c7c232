package dev.toonreel.cli;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to encode a film. */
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

  @Option(
      names = "--loops",
      paramLabel = "N",
      description = "How often a GIF plays (default: 0, for ever).")
  int loops;

  @Option(
      names = "--matte",
      paramLabel = "COLOUR",
      description = "The colour under a transparent GIF's soft edges.")
  @Nullable String matte;

  RenderOptions options() {
    if (threads < 1) {
      throw InputException.of("out-of-range", Location.CALL, "--threads must be at least 1");
    }
    RenderOptions options =
        new RenderOptions().withQuality(quality).withThreads(threads).withLoops(loops);
    return matte == null ? options : options.withMatte(matte);
  }
}
