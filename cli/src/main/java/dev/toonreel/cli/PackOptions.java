package dev.toonreel.cli;

import dev.toonreel.library.Shelf;
import dev.toonreel.render.studio.Studio;
import dev.toonreel.story.scene.Overrides;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

  /** Returns the loader for the tools, which need more than the public API shows. */
  Studio studio() {
    return new Studio(
        new Overrides(Map.of(), Map.of(), packs, null, null, null), root, new Shelf());
  }
}
