package dev.toonreel.library;

import dev.toonreel.source.BuiltIns;
import java.nio.file.Path;

/** A pack that has been found, though not yet read. */
public record Pack(Kind kind, String id, Path file) {
  public boolean builtIn() {
    return BuiltIns.holds(file);
  }

  /**
   * Tells whether it is a built-in move whose name a user's scene or script may already have
   * another use for.
   */
  public boolean yields() {
    return kind == Kind.MOVE
        && builtIn()
        && !BuiltInPacks.RESERVED.contains(id.replaceFirst("_(fours|legless)$", ""));
  }
}
