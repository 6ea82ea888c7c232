package dev.toonreel.tools;

import dev.toonreel.render.Outputs;
import dev.toonreel.render.Stills;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;

/** Where one picture of a film goes: to a file, or to the stream that {@code -} stands for. */
public record StillFile(Path file, OutputStream pipe) {
  private static final Path PIPED = Path.of("-");

  public StillFile {
    if (!file.equals(PIPED) && !Names.ending(file).equals("png")) {
      throw InputException.of(
          "bad-output", Location.CALL, "a still is a PNG, so " + file + " must end in .png");
    }
  }

  /** Writes the picture whole or not at all, unless it would replace one of these inputs. */
  public void write(Supplier<BufferedImage> picture, Set<Path> inputs) throws IOException {
    if (file.equals(PIPED)) {
      Stills.content(picture.get()).writeTo(pipe);
    } else {
      Outputs.checkFile(file, inputs);
      Stills.write(picture.get(), file);
    }
  }
}
