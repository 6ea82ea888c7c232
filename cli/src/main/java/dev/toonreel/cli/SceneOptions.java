package dev.toonreel.cli;

import dev.toonreel.Film;
import dev.toonreel.Toonreel;
import dev.toonreel.library.Library;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Studio;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Overrides;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that loads a scene. */
final class SceneOptions extends PackOptions {
  static final String STANDARD_INPUT = "<stdin>";

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Fill $${NAME} in the scene. May be repeated.")
  Map<String, String> values = new LinkedHashMap<>();

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      description = "WIDTHxHEIGHT, 360p, 720p, 1080p, 4k, square or vertical.")
  @Nullable String size;

  @Option(
      names = "--fps",
      paramLabel = "FPS",
      description = "Frames a second, such as 24 or 30000/1001.")
  @Nullable String fps;

  @Option(
      names = "--style",
      paramLabel = "STYLE",
      description = "classic, story, explainer, short, or a style of your own.")
  @Nullable String style;

  static boolean isStandardInput(Path scene) {
    return scene.toString().equals("-");
  }

  Toonreel toonreel() {
    Toonreel toonreel = root == null ? new Toonreel() : new Toonreel().withRoot(root);
    for (Map.Entry<String, String> value : values.entrySet()) {
      toonreel = toonreel.withValue(value.getKey(), value.getValue());
    }
    for (Path folder : packs) {
      toonreel = toonreel.withPacks(folder);
    }
    toonreel = size == null ? toonreel : toonreel.withSize(size);
    toonreel = style == null ? toonreel : toonreel.withStyle(style);
    return fps == null ? toonreel : toonreel.withFps(fps);
  }

  /** Loads a scene, or standard input for {@code -}, and reports its warnings. */
  Film load(Path scene, Terminal terminal) {
    Film film =
        isStandardInput(scene)
            ? toonreel().load(STANDARD_INPUT, terminal.in())
            : toonreel().load(scene);
    terminal.report(film.warnings());
    return film;
  }

  @Override
  Studio studio() {
    return super.studio()
        .with(
            new Overrides(
                values,
                Map.of(),
                packs,
                size == null ? null : Size.parse(size, Location.CALL),
                fps == null ? null : FrameRate.parse(fps, Location.CALL),
                style));
  }

  /** Reads a scene's file, or standard input for {@code -}. */
  static SourceText text(Path scene, Library library, Terminal terminal) {
    return isStandardInput(scene)
        ? Inputs.text(STANDARD_INPUT, terminal.in())
        : library.inputs().text(scene, Location.CALL);
  }

  /** Loads as {@link #load} does, for a tool. */
  Production produce(Path scene, Terminal terminal) {
    Studio studio = studio();
    Library library = studio.library();
    Production production = studio.load(text(scene, library, terminal), library);
    terminal.report(production.warnings());
    return production;
  }
}
