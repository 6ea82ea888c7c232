package dev.toonreel.tools;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;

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
    // A file system's own exceptions give only a path as their message.
    return failure instanceof FileSystemException || failure.getMessage() == null
        ? failure.toString()
        : failure.getMessage();
  }
}
