package dev.toonreel.cli;

import dev.toonreel.source.Names;
import dev.toonreel.tools.starter.Starters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description = "Write a starter scene or script.",
    footer = {"  toonreel init hello.yaml", "  toonreel init --style explainer lesson.txt"})
final class InitCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description =
          "A .yaml scene, a .txt script or a folder (default: scene.yaml; with --style, script.txt). It never replaces a file.")
  @Nullable Path where;

  @Option(
      names = "--style",
      paramLabel = "STYLE",
      description = "classic, story (the default), explainer or short.")
  @Nullable String style;

  @Override
  int run(Terminal terminal) throws IOException {
    Path file =
        Starters.init(
            Objects.requireNonNullElse(where, Path.of(style == null ? "scene.yaml" : "script.txt")),
            Objects.requireNonNullElse(style, "story"));
    terminal.result(file.toString());
    terminal.note("Render it with: toonreel render " + file + " -o " + Names.stem(file) + ".mp4");
    return DONE;
  }
}
