package dev.toonreel.tools;

import dev.toonreel.RenderOptions;
import dev.toonreel.RenderResult;
import dev.toonreel.media.MakersMark;
import dev.toonreel.render.Footage;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.Reel;
import dev.toonreel.render.Renderer;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Something that is loaded and ready to render: a film, a part of one, a move's preview or two
 * films side by side.
 *
 * @param inputs the files that it was made from, which no output may replace
 * @param warnings those of loading
 */
public record Rendering(Reel reel, Set<Path> inputs, List<Diagnostic> warnings) {
  public Rendering(Reel reel, Inputs inputs) {
    this(reel, inputs.files(), inputs.diagnostics().list());
  }

  /** Takes the options' stretch of a film. */
  public static Rendering of(Production film, RenderOptions options) {
    return new Rendering(
        film.reel(film.stretch(options.from(), options.to()), options.overlay()), film.inputs());
  }

  /** Loads a scene or script, and takes the options' stretch of it. */
  public static Rendering of(
      Studio studio, SourceText scene, Inputs inputs, RenderOptions options) {
    return of(studio.load(scene, studio.library(inputs)), options);
  }

  /**
   * Refuses outputs that nothing could be rendered to, and starts loading what the others need.
   * Optional.
   */
  public static void prepare(List<Path> outputs, RenderOptions options) {
    Outputs.check(outputs, Set.of());
    Renderer.warmUp(outputs, options);
  }

  /**
   * Returns where a scene goes if no output is named, unless a file that toonreel did not make is
   * there.
   */
  public static Path defaultOutput(Path scene, Function<String, Path> inFolder) throws IOException {
    Path file = inFolder.apply(Names.stem(scene) + ".mp4");
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !MakersMark.isOn(file)) {
      throw InputException.of(
          "bad-output",
          Location.CALL,
          file + " exists, and toonreel did not make it",
          "name the output, even if it is to replace this file");
    }
    return file;
  }

  /** Writes every output; the options' stretch and overlay were settled when it was loaded. */
  public RenderResult render(List<Path> outputs, RenderOptions options) throws IOException {
    Outputs.check(outputs, inputs);
    return Renderer.render(reel, outputs, options);
  }

  public RenderSummary summary(RenderResult result) {
    Footage footage = reel.footage();
    return new RenderSummary(
        result.frames(),
        Math.rint(result.seconds() * 1e9) / 1e9,
        footage.rate().perSecond(),
        footage.size().width(),
        footage.size().height(),
        result.outputs(),
        Stream.concat(warnings.stream(), result.warnings().stream()).map(Fault::of).toList());
  }
}
