package dev.toonreel.cli;

import dev.toonreel.Toonreel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where speech comes from, and where it is kept. */
final class VoiceOptions {
  @Option(
      names = "--audio",
      paramLabel = "FILE",
      description = "A recording of all the lines. The film is fitted to it.")
  @Nullable Path audio;

  @Option(
      names = "--engines",
      paramLabel = "FILE",
      defaultValue = "${env:TOONREEL_ENGINES}",
      description = "Names the speech programs that scenes may use. Default: TOONREEL_ENGINES.")
  @Nullable Path engines;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "Send every auto voice to one of those programs.")
  @Nullable String engine;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description =
          "Keep speech and encoded shots here, so that only what an edit changes is made again.")
  @Nullable Path cache;

  @Option(names = "--no-cache", description = "Keep nothing, whatever --cache says.")
  boolean noCache;

  Toonreel applyTo(Toonreel given) {
    Toonreel toonreel = audio == null ? given : given.withAudio(audio);
    toonreel =
        engines == null || engines.toString().isEmpty() ? toonreel : toonreel.withEngines(engines);
    toonreel = engine == null ? toonreel : toonreel.withEngine(engine);
    return noCache ? toonreel.withoutCache() : cache == null ? toonreel : toonreel.withCache(cache);
  }
}
