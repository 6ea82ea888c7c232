package dev.toonreel.cli;

import dev.toonreel.Toonreel;
import dev.toonreel.tools.Studio;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where packs come from. */
class PackOptions {
  @Option(
      names = "--packs",
      paramLabel = "DIR",
      description = "A folder of your own moves, bodies, places and props. May be repeated.")
  List<Path> packs = new ArrayList<>();

  @Option(
      names = "--root",
      paramLabel = "DIR",
      description = "Refuse any file outside this folder that a scene names.")
  @Nullable Path root;

  Toonreel toonreel() {
    Toonreel toonreel = root == null ? new Toonreel() : new Toonreel().withRoot(root);
    for (Path folder : packs) {
      toonreel = toonreel.withPacks(folder);
    }
    return toonreel;
  }

  final Studio studio() {
    return toonreel().studio();
  }
}
