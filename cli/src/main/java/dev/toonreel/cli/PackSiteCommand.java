package dev.toonreel.cli;

import dev.toonreel.library.Library;
import dev.toonreel.tools.catalog.Site;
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
    Library library = loading.studio().library();
    Path index;
    try (Meter meter = new Meter(terminal, "Writing")) {
      index =
          Site.write(
              library, only, folder, Runtime.getRuntime().availableProcessors(), meter::update);
    }
    terminal.report(library.inputs().diagnostics().list());
    terminal.result(index.toString());
    return DONE;
  }
}
