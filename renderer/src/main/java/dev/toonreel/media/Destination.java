package dev.toonreel.media;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Where a writer's bytes go.
 *
 * @param file the file really written, usually a temporary one
 * @param name what messages call it
 */
public record Destination(Path file, String name) {
  /** Returns the start of a message about this file. */
  String failure() {
    return "cannot write " + name;
  }

  /** Returns a failure as one line that names the output and the cause, but no temporary file. */
  public IOException explain(IOException cause) {
    return new IOException(failure() + ": " + reason(cause), cause);
  }

  /** Returns the cause of a failure in the system's usual words. */
  public static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    } else if (cause instanceof NoSuchFileException) {
      return "No such file or directory";
    } else if (cause instanceof FileAlreadyExistsException) {
      return "File exists";
    } else if (cause instanceof DirectoryNotEmptyException) {
      return "Directory not empty";
    } else if (cause instanceof NotDirectoryException) {
      return "Not a directory";
    } else if (cause instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    } else if (cause.getCause() instanceof IOException inner) {
      return reason(inner);
    }
    return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
  }
}
