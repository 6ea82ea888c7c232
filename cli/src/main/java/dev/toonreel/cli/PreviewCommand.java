package dev.toonreel.cli;

import dev.toonreel.RenderOptions;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.preview.Screening;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "preview",
    description = "Render one move alone, on one body.",
    footer = "  toonreel preview my.move --body dog --loop --watch -o my.gif")
final class PreviewCommand extends Subcommand {
  @Parameters(paramLabel = "MOVE", description = "An id, an alias or a file.")
  String move;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      required = true,
      description = "A .mp4, .gif, .webm or .mov file, or dir/%%04d.png. May be repeated.")
  List<Path> outputs;

  @Mixin PipeOption pipe;

  @Mixin ActOptions acting;

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "WIDTHxHEIGHT or a name such as 720p (default: 720x720).")
  String size = "720x720";

  @Option(
      names = "--for",
      paramLabel = "S",
      converter = Seconds.class,
      description = "Seconds to play (default: the move's length; 4 if it is endless).")
  @Nullable Double seconds;

  @Option(
      names = "--loop",
      description = "End on the first pose, so that the clip repeats without a jump.")
  boolean loop;

  @Option(
      names = "--place",
      paramLabel = "PLACE",
      description = "A place, a colour, a picture or transparent (default: plain paper).")
  @Nullable String place;

  @Option(names = "--watch", description = "Render again whenever the move or the body is saved.")
  boolean watch;

  @Option(names = "--json", description = "Print a summary as JSON.")
  boolean json;

  @Mixin EncodeOptions encoding;

  @Mixin PackOptions loading;

  @Override
  int run(Terminal terminal) throws IOException, InterruptedException {
    Screening screening =
        new Screening(
            move,
            acting.audition(),
            Size.parse(size, Location.CALL),
            acting.rate(),
            seconds,
            loop,
            place);
    Studio studio = loading.studio();
    RenderOptions options = pipe.applyTo(encoding.options(), outputs, terminal);
    return new Reels(PipeOption.files(outputs), options, json, terminal)
        .run(studio, watch, inputs -> screening.load(studio, inputs));
  }
}
