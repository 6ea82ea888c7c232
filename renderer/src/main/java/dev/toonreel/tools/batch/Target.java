package dev.toonreel.tools.batch;

import dev.toonreel.media.Format;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One output of a clip. PNG frames get a folder of the clip's name, which is never a pattern. */
record Target(Path outDir, String name, Format format) {
  /** Returns the file or folder that it takes, under the output folder. */
  String entry() {
    return format == Format.PNG ? name : name + "." + format.ending();
  }

  /** Returns what the renderer is asked to write. */
  Path output() {
    return format == Format.PNG
        ? outDir.resolve(name).resolve("%04d.png")
        : outDir.resolve(entry());
  }

  /** Returns the files that it has once a film of so many frames is written. */
  List<Path> files(int frames) {
    return format == Format.PNG
        ? IntStream.range(0, frames)
            .mapToObj(
                frame -> output().resolveSibling(String.format(Locale.ROOT, "%04d.png", frame)))
            .toList()
        : List.of(output());
  }

  /** Returns the frames in its folder from this number on, which a longer film has left. */
  List<Path> framesFrom(int first) throws IOException {
    if (format != Format.PNG) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(outDir.resolve(name))) {
      return files
          .filter(
              file -> String.valueOf(file.getFileName()).matches("(\\d{4}|[1-9]\\d{4,8})\\.png"))
          .filter(file -> Integer.parseInt(Names.stem(file)) >= first && Files.isRegularFile(file))
          .toList();
    }
  }

  /** Refuses an output that a link in the output folder would lead out of it. */
  void confine(Location at) {
    if (!Inputs.real(output()).startsWith(Inputs.real(outDir))) {
      throw InputException.of(
          "bad-name", at, output() + " leads out of " + outDir + " through a link");
    }
  }
}
