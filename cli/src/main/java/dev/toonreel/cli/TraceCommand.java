package dev.toonreel.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "trace",
    description = "Print the motion as JSON Lines, one a frame.",
    footer = "  toonreel trace scene.yaml --joints > motion.jsonl")
final class TraceCommand extends Subcommand {
  @Parameters(
      paramLabel = "SCENE",
      description = "A scene or plain script; - reads standard input.")
  Path scene;

  @Option(names = "--joints", description = "Add where each joint is.")
  boolean joints;

  @Mixin StretchOptions stretch;
  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    loading.load(scene, terminal).trace(terminal.out(), joints, stretch.options());
    return DONE;
  }
}
