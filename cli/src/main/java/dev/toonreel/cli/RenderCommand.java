package dev.toonreel.cli;

import dev.toonreel.Film;
import dev.toonreel.RenderResult;
import dev.toonreel.library.Library;
import dev.toonreel.render.Reel;
import dev.toonreel.render.Renderer;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Studio;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.tools.parts.PartedFilm;
import dev.toonreel.tools.parts.Share;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "render",
    description = "Render a scene to video, GIF, frames or subtitles.",
    footer = "  toonreel render scene.yaml -o film.mp4 -o film.srt --size 720p")
final class RenderCommand extends Subcommand {
  @Parameters(
      paramLabel = "SCENE",
      description = "A scene or plain script; - reads standard input.")
  Path scene;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      required = true,
      description =
          "A .mp4, .gif, .webm, .mov, .srt or .vtt file, or dir/%%04d.png. May be repeated.")
  List<Path> outputs;

  @Mixin StretchOptions stretch;
  @Mixin EncodeOptions encoding;

  @Option(names = "--overlay", description = "Draw collision boxes, pivots and paths.")
  boolean overlay;

  @Option(names = "--json", description = "Print a summary as JSON.")
  boolean json;

  @Option(
      names = "--part",
      paramLabel = "K/N",
      converter = Shares.class,
      description = "Render the Kth of N stretches, for the join command.")
  @Nullable Share part;

  @Option(names = "--watch", description = "Render again whenever a file of the scene is saved.")
  boolean watch;

  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException, InterruptedException {
    Renderer.warmUp(outputs);
    refuseClashes();
    if (part == null && !watch) {
      render(loading.load(scene, terminal), terminal);
      return DONE;
    }
    // Parts and watching need more than the public API shows.
    Studio studio = loading.studio();
    Function<Library, Reel> load =
        library -> reel(studio.load(SceneOptions.text(scene, library, terminal), library), studio);
    Reels reels = new Reels(outputs, encoding, json, terminal);
    return watch ? reels.watch(studio, load) : reels.once(studio, load);
  }

  private void refuseClashes() {
    for (String other : List.of("--from", "--to", "--overlay", "--watch")) {
      if (part != null && spec.commandLine().getParseResult().hasMatchedOption(other)) {
        throw InputException.of("bad-option", Location.CALL, "--part cannot be used with " + other);
      }
    }
    if (watch && SceneOptions.isStandardInput(scene)) {
      throw InputException.of(
          "bad-option", Location.CALL, "standard input cannot be watched", "name a file");
    }
  }

  private Reel reel(Production film, Studio studio) {
    return part == null
        ? film.reel(film.stretch(stretch.from, stretch.to), overlay)
        : new PartedFilm(film, studio.overrides()).part(part);
  }

  private void render(Film film, Terminal terminal) throws IOException {
    RenderResult result;
    try (Meter meter = new Meter(terminal, "Rendering")) {
      result =
          film.render(
              outputs,
              encoding.applyTo(stretch.options()).withOverlay(overlay).withProgress(meter));
    }
    terminal.report(result.warnings());
    if (json) {
      terminal.json(RenderSummary.of(film, result));
    }
  }
}
