package dev.toonreel.cli;

import dev.toonreel.source.Names;
import dev.toonreel.tools.catalog.Catalog;
import dev.toonreel.tools.catalog.Listing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "list",
    description =
        "List the moves, bodies, places, props, styles, wardrobe, things, voices, sounds and music.",
    footer = "  toonreel pack list jump")
final class PackListCommand extends Subcommand {
  @Parameters(
      paramLabel = "WORD",
      description =
          "Keep the packs whose id, alias, name or summary holds it, or a kind such as bodies.")
  List<String> words = new ArrayList<>();

  @Option(names = "--json", description = "Print the list as JSON.")
  boolean json;

  @Mixin PackOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    Catalog catalog = new Catalog(loading.studio());
    List<Listing> found = catalog.list(words);
    terminal.report(catalog.warnings());
    if (json) {
      terminal.json(catalog.inFull(found));
      return DONE;
    }
    if (found.isEmpty()) {
      terminal.note("toonreel: no pack matches " + Names.quoted(String.join(" ", words)));
    }
    for (String line : Columns.of(found.stream().map(PackListCommand::row).toList())) {
      terminal.result(line);
    }
    return DONE;
  }

  private static List<String> row(Listing pack) {
    String aliases = pack.aliases().isEmpty() ? "" : " Also: " + String.join(", ", pack.aliases());
    String file = pack.file().isEmpty() ? "" : " (" + pack.file() + ")";
    return List.of(pack.kind(), pack.id(), (pack.summary() + aliases + file).strip());
  }
}
