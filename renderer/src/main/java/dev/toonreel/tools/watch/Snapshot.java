package dev.toonreel.tools.watch;

import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How the files of one load stood when it read them. It compares their attributes and takes no
 * events from the system, so a save by rename, a file or folder that appears, a link and a network
 * drive all need nothing special.
 */
final class Snapshot {
  private static final int PACK_DEPTH = 4;

  /** Bitmaps are left out, since a render may write its frames into a pack folder. */
  private static final Set<String> PACK_ENDINGS = Set.of("move", "json", "yaml", "svg");

  private final Inputs inputs;
  private final Instant start;
  private final Map<Path, String> files = new HashMap<>();
  private final Map<Path, List<Path>> folders = new HashMap<>();
  private boolean saved;

  /** Follows a load that has not read anything before {@code start}. */
  Snapshot(Inputs inputs, Instant start) {
    this.inputs = inputs;
    this.start = start;
  }

  /** Takes in the files that the load has asked for since the last call. */
  void update() {
    inputs.userFiles().stream().flatMap(MoveFiles::withSidecar).forEach(this::add);
    inputs.folders().forEach(folder -> folders.computeIfAbsent(folder, Snapshot::packFiles));
  }

  /**
   * Follows every pack, read or not: a name that was unknown may become an alias in any of them.
   */
  void widen() {
    folders.values().forEach(packs -> packs.forEach(this::add));
  }

  private void add(Path file) {
    if (files.putIfAbsent(file, stamp(file)) == null) {
      // Which files count is known only once they are read, and a save may have come in between.
      saved |=
          attributes(file)
              .map(each -> each.lastModifiedTime().toInstant())
              .filter(time -> time.isAfter(start) && !time.isAfter(Instant.now()))
              .isPresent();
    }
  }

  boolean isEmpty() {
    return files.isEmpty() && folders.isEmpty();
  }

  /** Tells whether anything has been saved since; once it has, that stays so. */
  boolean outdated() {
    saved =
        saved
            || files.entrySet().stream()
                .anyMatch(file -> !file.getValue().equals(stamp(file.getKey())))
            || folders.entrySet().stream()
                .anyMatch(folder -> !folder.getValue().equals(packFiles(folder.getKey())));
    return saved;
  }

  /** Returns a value that stays the same while nothing is being written. */
  List<String> present() {
    return files.keySet().stream().map(Snapshot::stamp).toList();
  }

  private static String stamp(Path file) {
    return attributes(file)
        .map(each -> each.lastModifiedTime() + " " + each.size() + " " + each.fileKey())
        .orElse("missing");
  }

  private static Optional<BasicFileAttributes> attributes(Path file) {
    try {
      return Optional.of(Files.readAttributes(file, BasicFileAttributes.class));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Lists the files in a folder that could be packs; a missing folder has none. */
  private static List<Path> packFiles(Path folder) {
    List<Path> found = new ArrayList<>();
    try {
      Files.walkFileTree(
          folder,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          PACK_DEPTH,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (PACK_ENDINGS.contains(Names.ending(file))
                  && !String.valueOf(file.getFileName()).startsWith(".")) {
                found.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
              // A render's own work files come and go during the walk.
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found.stream().sorted().toList();
  }
}
