package dev.toonreel.cli;

import dev.toonreel.Film;
import dev.toonreel.RenderOptions;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.Stills;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "still",
    description = "Paint one frame, or a contact sheet.",
    footer = {
      "  toonreel still scene.yaml --at 1.5 -o frame.png",
      "  toonreel still scene.yaml --every 0.5 -o sheet.png"
    })
final class StillCommand extends Subcommand {
  @Parameters(
      paramLabel = "SCENE",
      description = "A scene or plain script; - reads standard input.")
  Path scene;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.png",
      required = true,
      description = "The picture to write.")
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

  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    if (!Names.ending(output).equals("png")) {
      throw InputException.of(
          "bad-output", Location.CALL, "a still is a PNG, so " + output + " must end in .png");
    }
    Film film = loading.load(scene, terminal);
    Outputs.checkFile(output, film.inputs());
    double start = Math.max(at, stretch.from);
    RenderOptions options = new RenderOptions().withStretch(start, stretch.to).withOverlay(overlay);
    Stills.write(
        every == null ? film.still(start, options) : film.contactSheet(every, options), output);
    return DONE;
  }
}
