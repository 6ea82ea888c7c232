package dev.toonreel.convert;

import dev.toonreel.move.Move;
import dev.toonreel.move.MoveFiles;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.WholeFile;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.studio.Studio;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Converts a file to the form that the output's ending names. */
public final class Converter {
  private Converter() {}

  /** Writes the output, whole or not at all, and returns the warnings. */
  public static List<Diagnostic> convert(Studio studio, Path in, Path out) throws IOException {
    Inputs inputs = studio.library().inputs();
    String from = Names.ending(in);
    String to = Names.ending(out);
    if (!Set.of("move", "json").containsAll(List.of(from, to))) {
      throw InputException.of(
          "bad-output",
          Location.CALL,
          "cannot convert " + in + " to " + out,
          "convert a .txt or .toon script to .yaml or .json, or a move between .move and .json");
    }
    Move move = MoveFiles.read(in, Location.CALL, inputs);
    Outputs.checkFile(out, inputs.files());
    WholeFile.write(out, to.equals("json") ? MoveFiles.json(move) : MoveFiles.text(move));
    Optional<String> facts = to.equals("move") ? MoveFiles.sidecar(move) : Optional.empty();
    if (facts.isPresent()) {
      WholeFile.write(MoveFiles.sidecarOf(out), facts.get());
    }
    return inputs.diagnostics().list();
  }
}
