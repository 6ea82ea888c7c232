package dev.toonreel.cli;

import dev.toonreel.tools.catalog.Catalog;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description = "Print a move's program.",
    footer = "  toonreel pack show sway > my_sway.move")
final class PackShowCommand extends Subcommand {
  @Parameters(paramLabel = "MOVE", description = "An id, an alias or a file.")
  String name;

  @Option(names = "--json", description = "Print the whole pack as JSON.")
  boolean json;

  @Mixin PackOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    Catalog catalog = new Catalog(loading.studio());
    String text = catalog.show(name, json);
    terminal.report(catalog.warnings());
    terminal.out().write(text);
    return DONE;
  }
}
