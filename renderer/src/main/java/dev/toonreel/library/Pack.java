package dev.toonreel.library;

import dev.toonreel.source.BuiltIns;
import java.nio.file.Path;

/** A pack that has been found, though not yet read. */
public record Pack(Kind kind, String id, Path file) {
  public boolean builtIn() {
    return BuiltIns.holds(file);
  }
}
