package dev.toonreel.source;

import java.awt.Font;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;

/**
 * Starts Java's font system, on machines without any fonts too. There it would refuse even a font
 * that we ship ("Fontconfig head is null").
 */
public final class FontSetup {
  private static final String PROPERTY = "sun.awt.fontconfig";
  private static boolean done;

  private FontSetup() {}

  /**
   * Call this before anything touches a font. It costs about 0.1 s the first time, then nothing.
   */
  public static synchronized void ensure() {
    if (done) {
      return;
    }
    try {
      start();
    } catch (InternalError | RuntimeException noFonts) {
      // Only now: a configuration of our own would take the logical fonts from a host program.
      System.setProperty(PROPERTY, standInConfiguration().toString());
      start();
    } catch (UnsatisfiedLinkError e) {
      String message =
          "this Java cannot draw text; install FreeType and HarfBuzz (" + e.getMessage() + ")";
      throw new UncheckedIOException(message, new IOException(e));
    }
    done = true;
  }

  private static void start() {
    var unused = new Font(Font.DIALOG, Font.PLAIN, 1).getFamily(Locale.ROOT);
  }

  /** Writes a configuration in which every logical font, such as sans-serif, is our text font. */
  private static Path standInConfiguration() {
    try {
      Path font = temporary(".ttf");
      Files.copy(
          BuiltIns.folder("fonts").resolve("Nunito-Bold.ttf"),
          font,
          StandardCopyOption.REPLACE_EXISTING);
      return Files.writeString(
          temporary(".properties"),
          """
          version=1
          sequence.allfonts=default
          allfonts.default=Nunito Bold
          filename.Nunito_Bold=%s
          """
              .formatted(font));
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot set up fonts in the temporary folder: " + e.getMessage(), e);
    }
  }

  private static Path temporary(String ending) throws IOException {
    Path file = Files.createTempFile("toonreel-font", ending);
    file.toFile().deleteOnExit();
    return file;
  }
}
