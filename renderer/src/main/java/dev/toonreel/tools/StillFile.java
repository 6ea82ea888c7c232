package dev.toonreel.tools;

import dev.toonreel.render.Outputs;
import dev.toonreel.render.Stills;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;

/** Where one picture of a film goes. */
public record StillFile(Path file) {
  public StillFile {
    if (!Names.ending(file).equals("png")) {
      throw InputException.of(
          "bad-output", Location.CALL, "a still is a PNG, so " + file + " must end in .png");
    }
  }

  /** Writes the picture whole or not at all, unless it would replace one of these inputs. */
  public void write(Supplier<BufferedImage> picture, Set<Path> inputs) throws IOException {
    Outputs.checkFile(file, inputs);
    Stills.write(picture.get(), file);
  }
}
