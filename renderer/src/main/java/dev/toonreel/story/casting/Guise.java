package dev.toonreel.story.casting;

import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.world.Repertoire;
import java.util.Optional;

/**
 * How someone looks and sounds.
 *
 * @param keys as the scene's cast has them, but for where it stands and how tall
 * @param height before the line-up scales it
 * @param note tells where it differs from what the script asked for; else empty
 * @param narrates whether it is heard and not seen, unless a direction brings it on
 */
public record Guise(
    Keys keys, Repertoire repertoire, double height, boolean narrates, String note) {
  /** Returns the text under one of its keys. */
  public Optional<String> key(String name) {
    return keys.get(name);
  }

  public Optional<String> role() {
    return key("role");
  }
}
