package dev.toonreel.source;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;

/** The packs that ship with toonreel, as ordinary paths, whether in a jar or a folder. */
public final class BuiltIns {
  private static final String FOLDER = "toonreel-packs";
  private static final Path ROOT = find();

  private BuiltIns() {}

  /** Returns {@code moves}, {@code bodies}, {@code places}, {@code props} or {@code fonts}. */
  public static Path folder(String kind) {
    return ROOT.resolve(kind);
  }

  /** Tells whether a file is one of the built-in ones. */
  public static boolean holds(Path file) {
    return file.normalize().startsWith(ROOT);
  }

  private static Path find() {
    URL url =
        Objects.requireNonNull(
            BuiltIns.class.getResource("/" + FOLDER), "the packs jar is not on the class path");
    try {
      if (url.openConnection() instanceof JarURLConnection jar) {
        return FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()))
            .getPath("/" + FOLDER);
      }
      return Path.of(url.toURI());
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot open the built-in packs at " + url, e);
    }
  }
}
