package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import dev.toonreel.tools.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "site",
    description = "Write a catalogue of the library as static web pages.",
    footer = "  toonreel pack site --packs my-packs -o site")
final class PackSiteCommand extends Subcommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      description = "The folder to write to; its other files stay.")
  Path folder;

  @Option(
      names = "--only",
      paramLabel = "ID",
      split = ",",
      description = "Show just these packs, and all bodies unless some are named.")
  List<String> only = new ArrayList<>();

  @Mixin PackOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    Catalog catalog = new Catalog(loading.studio());
    Path index;
    try (Meter meter = new Meter(terminal, "Writing")) {
      index = catalog.site(only, folder, new RenderOptions().withProgress(meter));
    }
    terminal.report(catalog.warnings());
    terminal.result(index.toString());
    return DONE;
  }
}
