package dev.toonreel.cli;

import dev.toonreel.source.Inputs;
import dev.toonreel.tools.batch.Batch;
import dev.toonreel.tools.batch.Order;
import dev.toonreel.tools.batch.Report;
import dev.toonreel.tools.parts.Share;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "batch",
    description = "Render many clips in one process, and skip those that are up to date.",
    footer = {
      "  toonreel batch scenes/ --out-dir clips",
      "  toonreel batch hi.yaml --data people.csv --name '$${name}' --out-dir clips"
    })
final class BatchCommand extends Subcommand {
  @Parameters(
      paramLabel = "SCENE",
      arity = "1..*",
      description = "Scenes, plain scripts, and folders of them; - is standard input.")
  List<Path> scenes;

  @Option(
      names = "--out-dir",
      paramLabel = "DIR",
      required = true,
      description = "The folder for the clips.")
  Path outDir;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      split = ",",
      description = "mp4 (the default), gif, webm, mov, png, srt or vtt; or several, with commas.")
  List<String> formats = List.of("mp4");

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "A CSV, TSV or JSON Lines file; each row fills the scene for one clip.")
  @Nullable Path data;

  @Option(
      names = "--name",
      paramLabel = "TEMPLATE",
      description =
          "Each clip's name, from $${COLUMN}, $${scene} and $${row} (default: $${scene}, or $${scene}-$${row} with --data).")
  @Nullable String name;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      converter = Shares.class,
      description = "Render only every Nth clip, from the Kth on.")
  Share shard = Share.ALL;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Write each clip's status, time and errors as JSON.")
  @Nullable Path report;

  @Option(names = "--json", description = "Print that report.")
  boolean json;

  @Option(names = "--force", description = "Render clips that are up to date too.")
  boolean force;

  @Mixin EncodeOptions encoding;
  @Mixin SceneOptions loading;

  @Override
  void withdraw() throws IOException {
    if (report != null) {
      Report.withdraw(report);
    }
  }

  @Override
  int run(Terminal terminal) throws IOException, InterruptedException {

    Batch batch =
        new Batch(
            loading.studio(),
            new Order(
                scenes,
                scenes.contains(Order.PIPED)
                    ? Inputs.text(SceneParameter.STANDARD_INPUT, terminal.in())
                    : null,
                data,
                outDir,
                name,
                formats,
                shard,
                report,
                force,
                encoding.options()));
    terminal.report(batch.warnings());
    Report result;
    try (BatchLog log = new BatchLog(terminal, data, batch.size())) {
      result = batch.run(log);
    }
    result
        .passedOver()
        .forEach(
            file -> terminal.note(file + ": passed over: it does not read as a scene or script"));
    terminal.note(result.summary());
    if (json) {
      terminal.json(result);
    }
    return result.ok() ? DONE : result.retry() ? FAILED : WRONG_INPUT;
  }
}
