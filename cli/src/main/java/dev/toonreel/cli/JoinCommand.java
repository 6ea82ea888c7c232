package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import dev.toonreel.source.Inputs;
import dev.toonreel.tools.RenderSummary;
import dev.toonreel.tools.Rendering;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.parts.PartedFilm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "join",
    description =
        "Join the parts that render --part made, given the same scene and options, and add the sound.",
    footer = {
      "  toonreel render film.yaml --part 1/2 -o part-1.mp4",
      "  toonreel render film.yaml --part 2/2 -o part-2.mp4",
      "  toonreel join film.yaml part-*.mp4 -o film.mp4"
    })
final class JoinCommand extends Subcommand {
  @Mixin SceneParameter scene;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PART",
      description = "Every part, in any order.")
  List<Path> parts;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      required = true,
      description = "The film to write, in the parts' format.")
  Path output;

  @Mixin PipeOption pipe;

  /** They change nothing, but let a script give render and join the same options. */
  @Option(
      names = {"--quality", "--threads"},
      hidden = true)
  List<String> forRender = List.of();

  @Option(names = "--json", description = "Print a summary as JSON.")
  boolean json;

  @Override
  int run(Terminal terminal) throws IOException {
    RenderOptions options = pipe.applyTo(new RenderOptions(), List.of(output), terminal);
    List<Path> outputs = PipeOption.files(List.of(output));
    Rendering.prepare(outputs, options);
    Studio studio = scene.loading.studio();
    Inputs inputs = studio.inputs();
    PartedFilm film = new PartedFilm(studio, scene.text(inputs, terminal), inputs);
    terminal.report(inputs.diagnostics().list());
    RenderSummary summary;
    try (Meter meter = new Meter(terminal, "Joining")) {
      summary = film.join(parts, outputs, options.withProgress(meter));
    }
    if (json) {
      terminal.json(summary);
    }
    return DONE;
  }
}
