package dev.toonreel.picture.svg;

import dev.toonreel.picture.bitmap.BitmapFiles;
import dev.toonreel.picture.drawing.Imagery;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Picture;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Reads pictures: SVG and bitmaps. */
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
    byte[] bytes = inputs.bytes(file, namedAt);
    if (!BitmapFiles.holds(bytes) && !BitmapFiles.ENDINGS.contains(Names.ending(file))) {
      SourceText source = Svg.decode(file.toString(), bytes, file.resolveSibling(""));
      return SvgReader.read(new Svg(source, inputs, new Budget()), wanted);
    }
    Location whole = SourceText.of(file.toString(), "").whole();
    Imagery imagery = BitmapFiles.read(bytes, file, whole, inputs.diagnostics(), pixels -> {});
    List<Mark> marks = Picture.drawing(imagery).marks();
    return new Artwork(
        imagery.box(),
        new Group(List.of(), () -> whole, false, imagery.box(), marks, List.of(), List.of()));
  }

  /** Reads SVG elements that the program itself put together, hidden ones that are wanted too. */
  public static Artwork of(String elements, Predicate<String> wanted) {
    SourceText source =
        SourceText.of(
            "artwork",
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1000 1000'>"
                + elements
                + "</svg>");
    return SvgReader.read(new Svg(source, new Inputs(), new Budget()), wanted);
  }

  /** Reads SVG elements that the program itself put together. */
  public static Artwork of(String elements) {
    return of(elements, Artwork::namesPivot);
  }
}
