package dev.toonreel.cli;

import dev.toonreel.Film;
import dev.toonreel.RenderOptions;
import dev.toonreel.tools.StillFile;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "still",
    description = "Paint one frame, or a contact sheet.",
    footer = {
      "  toonreel still scene.yaml --at 1.5 -o frame.png",
      "  toonreel still scene.yaml --every 0.5 -o sheet.png"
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

  @Mixin StretchOptions stretch;

  @Option(names = "--overlay", description = "Draw collision boxes, pivots and paths.")
  boolean overlay;

  @Override
  int run(Terminal terminal) throws IOException {
    StillFile still = new StillFile(output, terminal.bytes());
    Film film = scene.load(terminal);
    double start = Math.max(at, stretch.from);
    RenderOptions options = new RenderOptions().withStretch(start, stretch.to).withOverlay(overlay);
    still.write(
        () -> every == null ? film.still(start, options) : film.contactSheet(every, options),
        film.inputs());
    return DONE;
  }
}
