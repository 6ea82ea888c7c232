package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import dev.toonreel.tools.Rendering;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.parts.PartedFilm;
import dev.toonreel.tools.parts.Share;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "render",
    description = "Render a script or scene to video, GIF, frames or subtitles.",
    footer = {
      "  toonreel render story.md",
      "  toonreel render scene.yaml -o film.mp4 -o film.srt --size 720p"
    })
final class RenderCommand extends Subcommand {
  @Mixin SceneParameter scene;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description =
          "A .mp4, .gif, .webm, .mov, .wav, .srt or .vtt file, dir/%%04d.png, or - for standard output. May be repeated (default: NAME.mp4).")
  List<Path> outputs = new ArrayList<>();

  @Mixin PipeOption pipe;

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

  @Override
  int run(Terminal terminal) throws IOException, InterruptedException {
    refuseClashes();
    List<Path> named =
        outputs.isEmpty() ? List.of(Rendering.defaultOutput(scene.file, Path::of)) : outputs;
    RenderOptions options =
        pipe.applyTo(encoding.options(), named, terminal)
            .withStretch(stretch.from, stretch.to)
            .withOverlay(overlay);
    Studio studio = watch ? scene.loading.studio().keepingShots() : scene.loading.studio();
    int exit =
        new Reels(PipeOption.files(named), options, json, terminal)
            .run(
                studio,
                watch,
                inputs -> {
                  SourceText text = scene.text(inputs, terminal);
                  return part == null
                      ? Rendering.of(studio, text, inputs, options)
                      : new PartedFilm(studio, text, inputs).part(part);
                });
    if (outputs.isEmpty() && !json) {
      terminal.result(named.get(0).toString());
    }
    return exit;
  }

  private void refuseClashes() {
    for (String other : List.of("--from", "--to", "--overlay", "--watch")) {
      if (part != null && spec.commandLine().getParseResult().hasMatchedOption(other)) {
        throw InputException.of("bad-option", Location.CALL, "--part cannot be used with " + other);
      }
    }
    if (outputs.isEmpty() && (part != null || SceneParameter.isStandardInput(scene.file))) {
      throw InputException.of(
          "bad-output",
          Location.CALL,
          (part == null ? "standard input" : "--part") + " needs -o to name the output");
    }
    if (watch && SceneParameter.isStandardInput(scene.file)) {
      throw InputException.of(
          "bad-option", Location.CALL, "standard input cannot be watched", "name a file");
    }
  }
}
