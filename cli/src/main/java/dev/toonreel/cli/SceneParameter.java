package dev.toonreel.cli;

import dev.toonreel.Film;
import dev.toonreel.Toonreel;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The scene that a command works on, with the options that change it. */
final class SceneParameter {
  static final String STANDARD_INPUT = "<stdin>";

  @Parameters(
      index = "0",
      paramLabel = "SCENE",
      description = "A scene or script; - reads standard input.")
  Path file;

  @Mixin SceneOptions loading;

  static boolean isStandardInput(Path scene) {
    return scene.toString().equals("-");
  }

  /** Loads it, and reports its warnings. */
  Film load(Terminal terminal) {
    Toonreel toonreel = loading.toonreel();
    Film film =
        isStandardInput(file) ? toonreel.load(STANDARD_INPUT, terminal.in()) : toonreel.load(file);
    terminal.report(film.warnings());
    return film;
  }

  /** Reads it for a tool. */
  SourceText text(Inputs inputs, Terminal terminal) {
    return isStandardInput(file)
        ? Inputs.text(STANDARD_INPUT, terminal.in())
        : inputs.text(file, Location.CALL);
  }
}
