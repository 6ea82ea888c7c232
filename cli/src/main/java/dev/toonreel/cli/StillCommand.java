package dev.toonreel.cli;

import dev.toonreel.Film;
import dev.toonreel.RenderOptions;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.tools.StillFile;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "still",
    description = "Paint one frame, a contact sheet or a storyboard.",
    footer = {
      "  toonreel still scene.yaml --at 1.5 -o frame.png",
      "  toonreel still scene.yaml --every 0.5 -o sheet.png",
      "  toonreel still script.md --shots -o storyboard.png"
    })
final class StillCommand extends Subcommand {
  @Mixin SceneParameter scene;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.png",
      required = true,
      description = "The picture to write; - is standard output.")
  Path output;

  @Option(
      names = "--at",
      paramLabel = "S",
      converter = Seconds.class,
      description = "The time to paint, or where a sheet starts (default: 0).")
  double at;

  @Option(
      names = "--every",
      paramLabel = "S",
      converter = Seconds.class,
      description = "Make a contact sheet with a picture this often.")
  @Nullable Double every;

  @Option(names = "--shots", description = "Make a storyboard: one picture a shot, with its words.")
  boolean shots;

  @Mixin StretchOptions stretch;

  @Option(names = "--overlay", description = "Draw collision boxes, pivots and paths.")
  boolean overlay;

  @Override
  int run(Terminal terminal) throws IOException {
    if (shots && every != null) {
      throw InputException.of(
          "bad-option",
          Location.CALL,
          "--shots and --every ask for two different sheets",
          "leave one of them out");
    }
    StillFile still = new StillFile(output, terminal.bytes());
    Film film = scene.load(terminal);
    double start = Math.max(at, stretch.from);
    RenderOptions options = new RenderOptions().withStretch(start, stretch.to).withOverlay(overlay);
    still.write(
        () ->
            shots
                ? film.storyboard(options)
                : every == null ? film.still(start, options) : film.contactSheet(every, options),
        film.inputs());
    return DONE;
  }
}
