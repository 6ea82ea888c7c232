package dev.toonreel.tools;

import dev.toonreel.media.Destination;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Objects;

/** Words for what went wrong through no fault of the input. */
public final class Failure {
  private Failure() {}

  /** Returns one line for a person. */
  public static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    if (failure instanceof UncheckedIOException
        && cause != null
        && cause.toString().equals(failure.getMessage())) {
      return describe(cause);
    }
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; use fewer --threads, or allow more with TOONREEL_OPTS=-Xmx4g";
    }
    if (!(failure instanceof IOException || failure instanceof UncheckedIOException)) {
      return failure + " (a fault in toonreel; --debug shows where)";
    }
    // A file system's own exceptions may give only a path as their message.
    return failure instanceof FileSystemException system
        ? "cannot use " + system.getFile() + ": " + Destination.reason(system)
        : Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
