package dev.toonreel.render.studio;

import java.util.Objects;

/** Which toonreel this is. */
public final class Release {
  private Release() {}

  /** Returns the version that the jar states; classes outside a jar have none. */
  public static String version() {
    return Objects.requireNonNullElse(
        Release.class.getPackage().getImplementationVersion(), "unreleased");
  }
}
