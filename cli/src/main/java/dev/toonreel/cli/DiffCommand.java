package dev.toonreel.cli;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import dev.toonreel.tools.diff.Diff;
import dev.toonreel.tools.diff.Terms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Tell how two scenes, moves or saved traces differ in motion; exit 3 if they do.",
    footer = {
      "  toonreel diff motion.jsonl scene.yaml",
      "  toonreel diff sway my_sway.move --body dog -o change.gif"
    })
final class DiffCommand extends Subcommand {
  private static final int DIFFERENT = 3;

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "A scene, plain script, move or saved trace; - reads standard input.")
  String older;

  @Parameters(index = "1", paramLabel = "NEW", description = "Another of any of these.")
  String newer;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Also write a clip of both, side by side. May be repeated.")
  List<Path> outputs = new ArrayList<>();

  @Option(
      names = "--onion",
      description = "In the clip, lay the old cast over the new film as a ghost.")
  boolean onion;

  @Option(names = "--json", description = "Print the differences as JSON.")
  boolean json;

  @Option(
      names = "--tolerance",
      paramLabel = "T",
      description =
          "Let differences of up to T pass: degrees, pixels, or thousandths of a position or stretch (default: 0.001).")
  @Nullable String tolerance;

  @Option(names = "--joints", description = "Compare where each joint is too.")
  boolean joints;

  @Option(names = "--full", description = "Compare all that trace --full holds too.")
  boolean full;

  @Option(
      names = "--body",
      paramLabel = "BODY",
      description = "What moves play on (default: person, or a body of their set).")
  @Nullable String body;

  @Option(
      names = "--with",
      paramLabel = "NAME=VALUE",
      description = "A parameter of the moves. May be repeated.")
  Map<String, String> with = new LinkedHashMap<>();

  @Option(
      names = "--for",
      paramLabel = "S",
      converter = Seconds.class,
      description =
          "How long moves play (default: to their end; an endless one for its loop, and at least 4).")
  @Nullable Double seconds;

  @Mixin StretchOptions stretch;
  @Mixin EncodeOptions encoding;
  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    if (onion && outputs.isEmpty()) {
      throw InputException.of(
          "bad-option", Location.CALL, "--onion is a way to draw the clip, so it needs -o");
    }
    Reels clips = new Reels(outputs, encoding.options(), false, terminal);
    double allowed =
        tolerance == null ? Terms.DEFAULT_TOLERANCE : Numbers.parse(tolerance, Location.CALL);
    Diff diff =
        new Diff(
            loading.studio(),
            older,
            newer,
            terminal.in(),
            new Terms(allowed, joints, full, stretch.from, stretch.to, body, with, seconds));
    terminal.report(diff.warnings());
    if (!outputs.isEmpty()) {
      clips.render(diff.clip(onion, loading.size == null), () -> false);
    }
    if (json) {
      terminal.json(diff.comparison());
    } else {
      terminal.result(String.join("\n", diff.comparison().lines()));
    }
    return diff.comparison().same() ? DONE : DIFFERENT;
  }
}
