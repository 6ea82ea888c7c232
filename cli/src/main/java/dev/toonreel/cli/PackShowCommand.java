package dev.toonreel.cli;

import dev.toonreel.library.Library;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.source.Location;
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
    Library library = loading.studio().library();
    Move move = library.move(name, Location.CALL);
    terminal.report(library.inputs().diagnostics().list());
    terminal.out().write(json ? MoveFiles.json(move) : MoveFiles.text(move));
    return DONE;
  }
}
