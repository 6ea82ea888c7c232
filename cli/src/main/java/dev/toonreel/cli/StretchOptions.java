package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import picocli.CommandLine.Option;

/** Which part of a film is wanted. */
final class StretchOptions {
  @Option(
      names = "--from",
      paramLabel = "S",
      converter = Seconds.class,
      description = "Start this many seconds in.")
  double from;

  @Option(
      names = "--to",
      paramLabel = "S",
      converter = Seconds.class,
      description = "End this many seconds in.")
  double to = Double.POSITIVE_INFINITY;

  RenderOptions options() {
    return new RenderOptions().withStretch(from, to);
  }
}
