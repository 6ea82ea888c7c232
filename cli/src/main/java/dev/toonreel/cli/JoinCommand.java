package dev.toonreel.cli;

import dev.toonreel.media.Effort;
import dev.toonreel.render.RenderSettings;
import dev.toonreel.render.Renderer;
import dev.toonreel.render.Written;
import dev.toonreel.render.studio.Production;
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
    description = "Join the parts that render --part made, and add the sound.",
    footer = {
      "  toonreel render film.yaml --part 1/2 -o part-1.mp4",
      "  toonreel render film.yaml --part 2/2 -o part-2.mp4",
      "  toonreel join film.yaml part-*.mp4 -o film.mp4"
    })
final class JoinCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "SCENE",
      description = "The scene that the parts were rendered from, with the same options.")
  Path scene;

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

  /** They change nothing, but let a script give render and join the same options. */
  @Option(
      names = {"--quality", "--threads"},
      hidden = true)
  List<String> forRender = List.of();

  @Option(names = "--json", description = "Print a summary as JSON.")
  boolean json;

  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    Renderer.warmUp(List.of(output));
    Production film = loading.produce(scene, terminal);
    int frames = film.performance().frameCount();
    Written written;
    try (Meter meter = new Meter(terminal, "Joining")) {
      RenderSettings settings =
          new RenderSettings(Effort.NORMAL, 1, done -> meter.update(done, frames), () -> false);
      written = new PartedFilm(film, loading.studio().overrides()).join(parts, output, settings);
    }
    if (json) {
      terminal.json(RenderSummary.of(film.reel(false), List.of(written), film.warnings()));
    }
    return DONE;
  }
}
