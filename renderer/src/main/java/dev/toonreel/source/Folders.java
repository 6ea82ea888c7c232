package dev.toonreel.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Lists folders of packs. */
public final class Folders {
  /** Deep enough for {@code bodies/robot/body.json} under a folder of the user's choosing. */
  private static final int DEPTH = 4;

  private Folders() {}

  /**
   * Returns the files under a folder that are not hidden, through links, the shallowest first. A
   * link that leads in a circle is passed over.
   *
   * @param unread gets a warning for each folder that may not be read
   */
  public static List<Path> files(Path folder, Diagnostics unread) {
    List<Path> found = new ArrayList<>();
    try {
      Files.walkFileTree(
          folder,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          DEPTH,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (attributes.isRegularFile()
                  && !String.valueOf(file.getFileName()).startsWith(".")) {
                found.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
              // Beside circles, a render's own work files come and go during the walk.
              if (e instanceof AccessDeniedException) {
                unread.warning(
                    "unreadable-file",
                    Location.CALL,
                    "cannot read " + file + ": Permission denied");
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    found.sort(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString));
    return found;
  }
}
