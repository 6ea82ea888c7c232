package dev.toonreel.cli;

import dev.toonreel.Film;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "trace",
    description = "Print the motion as JSON Lines, one a frame.",
    footer = "  toonreel trace scene.yaml --joints > motion.jsonl")
final class TraceCommand extends Subcommand {
  @Mixin SceneParameter scene;

  @Option(names = "--joints", description = "Add where each joint is.")
  boolean joints;

  @Option(
      names = "--full",
      description = "Add the place, the camera, faces, hands, props and texts.")
  boolean full;

  @Mixin StretchOptions stretch;

  @Override
  int run(Terminal terminal) throws IOException {
    Film film = scene.load(terminal);
    if (full) {
      film.fullTrace(terminal.out(), joints, stretch.options());
    } else {
      film.trace(terminal.out(), joints, stretch.options());
    }
    return DONE;
  }
}
