package dev.toonreel.tools.convert;

import dev.toonreel.library.Library;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.puppet.move.TreeText;
import dev.toonreel.render.Delivery;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.WholeFile;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.script.Script;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Converts a file to the form that the output's ending names. Outputs appear whole or not at all.
 */
public final class Converter {
  private static final Set<String> MOVES = Set.of("move", "json");
  private static final Set<String> SCRIPTS =
      Set.of("txt", "toon", "md", "markdown", "fountain", "srt", "vtt");
  private static final Set<String> SCENES = Set.of("yaml", "yml", "json");

  private Converter() {}

  /** Converts a plain script or a move, and returns the warnings. */
  public static List<Diagnostic> convert(Studio studio, Path in, Path out) throws IOException {
    Library library = studio.library();
    if (SCRIPTS.contains(Names.ending(in))) {
      return script(studio, library, library.inputs().text(in, Location.CALL), out);
    }
    if (!MOVES.contains(Names.ending(in)) || !MOVES.contains(Names.ending(out))) {
      throw refusal(in.toString(), out);
    }
    return move(library.inputs(), in, out);
  }

  /** Converts a plain script that came from no file, and returns the warnings. */
  public static List<Diagnostic> convert(Studio studio, SourceText script, Path out)
      throws IOException {
    return script(studio, studio.library(), script, out);
  }

  private static List<Diagnostic> script(
      Studio studio, Library library, SourceText source, Path out) throws IOException {
    if (!Script.is(source) || !SCENES.contains(Names.ending(out))) {
      throw refusal(source.name(), out);
    }
    Diagnostics diagnostics = library.inputs().diagnostics();
    Node tree =
        diagnostics.orFail(
            () -> {
              Node read = Script.read(source, studio.overrides(), library).scene();
              // A scene that would not load is refused now, while its faults can name the script's
              // lines.
              studio.estimating().load(read, library);
              return read;
            });
    Outputs.checkFile(out, library.inputs().files());
    Node scene =
        new Rehousing(library, source.folder(), out.resolveSibling(""))
            .scene(tree, studio.overrides());
    WholeFile.write(
        out, Names.ending(out).equals("json") ? TreeText.json(scene) : SceneYaml.write(scene));
    return diagnostics.list();
  }

  private static List<Diagnostic> move(Inputs inputs, Path in, Path out) throws IOException {
    Move move = MoveFiles.read(in, Location.CALL, inputs);
    Map<Path, String> files = new LinkedHashMap<>();
    if (Names.ending(out).equals("json")) {
      files.put(out, MoveFiles.json(move));
    } else {
      files.put(out, MoveFiles.text(move));
      // An older sidecar would lend its facts to a move that has none, so it is emptied.
      Path sidecar = MoveFiles.sidecarOf(out);
      MoveFiles.sidecar(move)
          .or(
              () ->
                  Optional.of("toonreel: " + Limits.FORMAT_VERSION + "\n")
                      .filter(bare -> Files.exists(sidecar)))
          .ifPresent(facts -> files.put(sidecar, facts));
    }
    files.keySet().forEach(file -> Outputs.checkFile(file, inputs.files()));
    try (Delivery delivery = new Delivery()) {
      for (Map.Entry<Path, String> file : files.entrySet()) {
        delivery.write(
            file.getKey(), bytes -> bytes.write(file.getValue().getBytes(StandardCharsets.UTF_8)));
      }
      delivery.commit();
    }
    return inputs.diagnostics().list();
  }

  private static InputException refusal(String in, Path out) {
    return InputException.of(
        "bad-output",
        Location.CALL,
        "cannot convert " + in + " to " + out,
        "convert a script to .yaml or .json, or a move between .move and .json");
  }
}
