package dev.toonreel.cli;

import dev.toonreel.tools.starter.Starters;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "schema",
    description = "Print a JSON Schema, which gives an editor completion.",
    footer = "  toonreel schema scene > scene.schema.json")
final class SchemaCommand extends Subcommand {
  @Parameters(
      paramLabel = "KIND",
      arity = "0..1",
      description = "scene (the default), move or body.")
  String kind = "scene";

  @Override
  int run(Terminal terminal) throws IOException {
    terminal.out().write(Starters.schema(kind));
    return DONE;
  }
}
