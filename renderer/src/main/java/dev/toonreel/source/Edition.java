package dev.toonreel.source;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Which save of a file this is, as far as its attributes tell. It takes no events from the system,
 * so a save by rename, a link and a network drive need nothing special.
 */
public record Edition(Map<String, Object> attributes) {
  /** Where there is a ctime, it shows even a save that keeps the file's size and date. */
  private static final String TELLING =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix")
          ? "unix:size,lastModifiedTime,fileKey,ctime"
          : "size,lastModifiedTime";

  /** Returns the present one; all missing files have the same, and so have all built-in ones. */
  public static Edition of(Path file) {
    try {
      return new Edition(BuiltIns.holds(file) ? Map.of() : Files.readAttributes(file, TELLING));
    } catch (IOException missing) {
      return new Edition(Map.of());
    }
  }
}
