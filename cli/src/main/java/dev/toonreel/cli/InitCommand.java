package dev.toonreel.cli;

import dev.toonreel.source.Names;
import dev.toonreel.tools.starter.Starters;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description = "Write a starter scene.",
    footer = {"  toonreel init hello.yaml", "  toonreel init story.txt"})
final class InitCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description =
          "A .yaml scene, a .txt script or a folder (default: scene.yaml). It never replaces a file.")
  Path where = Path.of("scene.yaml");

  @Override
  int run(Terminal terminal) throws IOException {
    Path file = Starters.init(where);
    terminal.result(file.toString());
    terminal.note("Render it with: toonreel render " + file + " -o " + Names.stem(file) + ".mp4");
    return DONE;
  }
}
