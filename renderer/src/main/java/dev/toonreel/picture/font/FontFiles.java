package dev.toonreel.picture.font;

import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.FontSetup;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Opens font files. */
public final class FontFiles {
  private static final Map<String, Font> OPENED = new ConcurrentHashMap<>();

  private FontFiles() {}

  public static Font open(Path file) throws IOException, FontFormatException {
    FontSetup.ensure();
    if (file.getFileSystem().equals(FileSystems.getDefault())) {
      return Font.createFont(Font.TRUETYPE_FONT, file.toFile());
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Font.createFont(Font.TRUETYPE_FONT, in);
    }
  }

  static Font shipped(String name) {
    return OPENED.computeIfAbsent(
        name,
        key -> {
          try {
            return open(BuiltIns.folder("fonts").resolve(name + ".ttf"));
          } catch (IOException | FontFormatException e) {
            throw new UncheckedIOException(
                "cannot open the font " + name + ": " + e.getMessage(), new IOException(e));
          }
        });
  }
}
