package dev.toonreel.tools.watch;

import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Edition;
import dev.toonreel.source.Folders;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Names;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How the files of one load stood when it read them, and which packs its folders held. */
final class Snapshot {
  /** Bitmaps are left out, since a render may write its frames into a pack folder. */
  private static final Set<String> PACK_ENDINGS = Set.of("move", "json", "yaml", "svg");

  private final Inputs inputs;
  private final Map<Path, Edition> files = new HashMap<>();
  private final Map<Path, List<Path>> folders = new HashMap<>();
  private boolean saved;

  Snapshot(Inputs inputs) {
    this.inputs = inputs;
  }

  /** Takes in the files that the load has asked for since the last call. */
  void update() {
    Map<Path, Edition> read = inputs.editions();
    inputs.userFiles().stream()
        .flatMap(MoveFiles::withSidecar)
        .forEach(
            file -> files.computeIfAbsent(file, each -> read.getOrDefault(each, Edition.of(each))));
    inputs.folders().forEach(folder -> folders.computeIfAbsent(folder, Snapshot::packFiles));
  }

  /**
   * Follows every pack, read or not: a name that was unknown may become an alias in any of them.
   */
  void widen() {
    folders
        .values()
        .forEach(packs -> packs.forEach(file -> files.computeIfAbsent(file, Edition::of)));
  }

  boolean isEmpty() {
    return files.isEmpty() && folders.isEmpty();
  }

  /** Tells whether anything has been saved since; once it has, that stays so. */
  boolean outdated() {
    saved =
        saved
            || !present().equals(List.copyOf(files.values()))
            || folders.entrySet().stream()
                .anyMatch(folder -> !folder.getValue().equals(packFiles(folder.getKey())));
    return saved;
  }

  /** Returns a value that stays the same while nothing is being written. */
  List<Edition> present() {
    return files.keySet().stream().map(Edition::of).toList();
  }

  private static List<Path> packFiles(Path folder) {
    return Folders.files(folder, new Diagnostics()).stream()
        .filter(file -> PACK_ENDINGS.contains(Names.ending(file)))
        .toList();
  }
}
