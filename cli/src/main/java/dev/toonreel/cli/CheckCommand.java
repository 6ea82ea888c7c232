package dev.toonreel.cli;

import dev.toonreel.tools.Studio;
import dev.toonreel.tools.check.CheckReport;
import dev.toonreel.tools.check.Checker;
import dev.toonreel.tools.check.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Report every error and warning, without rendering.",
    footer = "  toonreel check --strict scene.yaml wave.move robot.svg")
final class CheckCommand extends Subcommand {

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Scenes, scripts, moves and bodies; - reads a scene from standard input.")
  List<Path> files;

  @Option(names = "--json", description = "Print the findings as JSON.")
  boolean json;

  @Option(names = "--strict", description = "Fail on warnings too.")
  boolean strict;

  @Option(names = "--explain", description = "Show how each line of a script was read.")
  boolean explain;

  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    Studio studio = loading.studio();
    List<Findings> all = new ArrayList<>();
    for (Path file : files) {
      Findings findings =
          SceneParameter.isStandardInput(file)
              ? Checker.check(studio, SceneParameter.STANDARD_INPUT, terminal.in())
              : Checker.check(studio, file);
      all.add(findings);
      if (!json) {
        terminal.report(findings.diagnostics());
        for (String line : findings.lines(file.toString(), explain)) {
          terminal.result(line);
        }
      }
    }
    CheckReport report = CheckReport.of(all, strict, explain);
    if (json) {
      terminal.json(report);
    }
    return report.ok() ? DONE : WRONG_INPUT;
  }
}
