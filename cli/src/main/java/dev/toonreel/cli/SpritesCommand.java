package dev.toonreel.cli;

import dev.toonreel.source.Inputs;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.sprites.SpriteSheet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sprites",
    description = "Write a sprite sheet, and its index in Aseprite's format.",
    footer =
        "  toonreel sprites breathe cycle_walk cycle_jump --body kid --facing right -o kid.png")
final class SpritesCommand extends Subcommand {
  @Parameters(paramLabel = "MOVE", arity = "1..*", description = "Ids, aliases or files.")
  List<String> moves;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.png",
      required = true,
      description = "The sheet; OUT.json is written beside it.")
  Path output;

  @Mixin ActOptions acting;

  @Option(
      names = "--height",
      paramLabel = "PIXELS",
      description = "The height of the body at rest (default: 256).")
  int height = 256;

  @Mixin PackOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    Studio studio = loading.studio();
    Inputs inputs = studio.inputs();
    SpriteSheet.of(studio, inputs, acting.audition(), moves, acting.rate(), height)
        .write(output, inputs.files());
    terminal.report(inputs.diagnostics().list());
    return DONE;
  }
}
