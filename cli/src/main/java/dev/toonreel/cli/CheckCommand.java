package dev.toonreel.cli;

import dev.toonreel.puppet.rig.BodyReport;
import dev.toonreel.render.studio.Studio;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.check.Checker;
import dev.toonreel.tools.check.Fault;
import dev.toonreel.tools.check.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Report every error and warning, without rendering.",
    footer = "  toonreel check --strict scene.yaml wave.move robot.svg")
final class CheckCommand extends Subcommand {
  /** What {@code --json} prints. Its fields are a promise to scripts. */
  record Report(boolean ok, List<Fault> diagnostics, List<BodyReport> bodies) {}

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Scenes, plain scripts, moves and bodies; - reads a scene from standard input.")
  List<Path> files;

  @Option(names = "--json", description = "Print the findings as JSON.")
  boolean json;

  @Option(names = "--strict", description = "Fail on warnings too.")
  boolean strict;

  @Mixin SceneOptions loading;

  @Override
  int run(Terminal terminal) throws IOException {
    Studio studio = loading.studio();
    List<Diagnostic> all = new ArrayList<>();
    List<BodyReport> bodies = new ArrayList<>();
    for (Path file : files) {
      Findings findings =
          SceneOptions.isStandardInput(file)
              ? Checker.check(studio, SceneOptions.STANDARD_INPUT, terminal.in())
              : Checker.check(studio, file);
      all.addAll(findings.diagnostics());
      Optional.ofNullable(findings.body()).ifPresent(bodies::add);
      if (!json) {
        print(file, findings, terminal);
      }
    }
    boolean ok = all.stream().noneMatch(found -> strict || found.isError());
    if (json) {
      terminal.json(new Report(ok, all.stream().map(Fault::of).toList(), bodies));
    }
    return ok ? DONE : WRONG_INPUT;
  }

  private static void print(Path file, Findings findings, Terminal terminal) throws IOException {
    terminal.report(findings.diagnostics());
    if (!findings.summary().isEmpty()) {
      terminal.result(file + ": " + findings.summary());
    }
    BodyReport body = findings.body();
    if (body != null) {
      terminal.result(body.text().stripTrailing());
    }
  }
}
