package dev.toonreel.art;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.file.Path;
import java.util.function.Predicate;

/** Reads pictures: SVG, PNG and JPEG. */
public final class ArtFiles {
  private ArtFiles() {}

  /**
   * Reads a picture, whose kind follows from its bytes. What cannot be drawn gets a warning.
   *
   * @throws InputException if the file is missing, broken or past a limit
   */
  public static Artwork read(Path file, Location namedAt, Inputs inputs) {
    return read(file, namedAt, inputs, Artwork::namesPivot);
  }

  /**
   * Reads a picture, and keeps some elements even if the file hides them or their layer.
   *
   * @param wanted is asked about labels and ids
   */
  public static Artwork read(Path file, Location namedAt, Inputs inputs, Predicate<String> wanted) {
    throw InputException.of(
        "bad-image", namedAt, "cannot read " + inputs.open(file, namedAt) + " yet");
  }
}
