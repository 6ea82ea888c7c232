package dev.toonreel.render;

import dev.toonreel.source.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.util.Objects;

/** Which toonreel this is. */
public final class Release {
  private Release() {}

  /** Returns the version that the jar states; classes outside a jar have none. */
  public static String version() {
    return Objects.requireNonNullElse(
        Release.class.getPackage().getImplementationVersion(), "unreleased");
  }

  /** Names the code that paints: two builds of one version may differ, and so may two Javas. */
  static String build() {
    return Build.NAME;
  }

  private static final class Build {
    static final String NAME =
        String.join(
            " ",
            version(),
            checksum(),
            Runtime.version().toString(),
            System.getProperty("os.arch"));

    /** The jar lists a checksum for each of its files; classes outside a jar have none. */
    private static String checksum() {
      try {
        if (!(Release.class.getResource("Release.class").openConnection()
            instanceof JarURLConnection jar)) {
          return "";
        }
        Digest digest = new Digest();
        jar.getJarFile().stream().forEach(entry -> digest.add((double) entry.getCrc()));
        return digest.hex();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
