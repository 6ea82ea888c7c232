package dev.toonreel.cli;

import dev.toonreel.source.Inputs;
import dev.toonreel.tools.convert.Converter;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "convert",
    description = "Turn a script into a scene, or a move into its other form.",
    footer = {
      "  toonreel convert story.txt -o story.yaml",
      "  toonreel convert wave.move -o wave.json"
    })
final class ConvertCommand extends Subcommand {
  @Parameters(
      paramLabel = "IN",
      description = "A script in any layout, a .move file or a JSON move pack.")
  Path input;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      required = true,
      description = "The file to write; its ending names the form.")
  Path output;

  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    terminal.report(
        SceneParameter.isStandardInput(input)
            ? Converter.convert(
                loading.studio(), Inputs.text(SceneParameter.STANDARD_INPUT, terminal.in()), output)
            : Converter.convert(loading.studio(), input, output));
    return DONE;
  }
}
