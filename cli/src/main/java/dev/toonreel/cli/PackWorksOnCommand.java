package dev.toonreel.cli;

import dev.toonreel.tools.catalog.Catalog;
import dev.toonreel.tools.catalog.WorksOn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "works-on",
    description = "Play a move on every body, and tell what moves on screen.",
    footer = "  toonreel pack works-on sway")
final class PackWorksOnCommand extends Subcommand {
  @Parameters(paramLabel = "MOVE", description = "An id, an alias or a file.")
  String name;

  @Option(names = "--json", description = "Print the table as JSON.")
  boolean json;

  @Mixin PackOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    Catalog catalog = new Catalog(loading.studio());
    List<WorksOn> table = catalog.worksOn(name);
    terminal.report(catalog.warnings());
    if (json) {
      terminal.json(table);
      return DONE;
    }
    List<List<String>> rows = new ArrayList<>(List.of(List.of("Body", "Moves?", "What moves")));
    table.forEach(
        row ->
            rows.add(
                List.of(row.body(), row.moves() ? "yes" : "no", String.join(", ", row.parts()))));
    terminal.result(String.join("\n", Columns.of(rows)));
    return DONE;
  }
}
