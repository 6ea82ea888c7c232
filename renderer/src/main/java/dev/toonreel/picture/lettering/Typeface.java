package dev.toonreel.picture.lettering;

import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.FontSetup;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.TextAttribute;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.Character.UnicodeScript;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One font, opened when text first needs it. */
final class Typeface {
  /**
   * All text is shaped at this size, unhinted, and then scaled: so it lays out alike at any size.
   */
  static final float EM = 64;

  private final Supplier<Font> source;
  private final Set<UnicodeScript> scripts;
  private volatile @Nullable Font font;

  private Typeface(Supplier<Font> source, Set<UnicodeScript> scripts) {
    this.source = source;
    this.scripts = scripts;
  }

  /** Returns a shipped font, which is opened only for these scripts and for signs. */
  static Typeface shipped(String name, UnicodeScript... scripts) {
    return new Typeface(() -> openShipped(name), Set.of(scripts));
  }

  static Typeface of(Font font) {
    return new Typeface(() -> font, Set.of(UnicodeScript.values()));
  }

  static Font open(Path file) throws IOException, FontFormatException {
    FontSetup.ensure();
    if (file.getFileSystem().equals(FileSystems.getDefault())) {
      return Font.createFont(Font.TRUETYPE_FONT, file.toFile());
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Font.createFont(Font.TRUETYPE_FONT, in);
    }
  }

  private static Font openShipped(String name) {
    try {
      return open(BuiltIns.folder("fonts").resolve(name + ".ttf"));
    } catch (IOException | FontFormatException e) {
      throw new UncheckedIOException(
          "cannot open the font " + name + ": " + e.getMessage(), new IOException(e));
    }
  }

  Font font() {
    Font opened = font;
    if (opened == null) {
      opened =
          source
              .get()
              .deriveFont(
                  Map.of(
                      TextAttribute.SIZE, EM,
                      TextAttribute.KERNING, TextAttribute.KERNING_ON,
                      TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON));
      font = opened;
    }
    return opened;
  }

  boolean isOpen() {
    return font != null;
  }

  /** Tells whether it has every visible character of some text in one script. */
  boolean covers(String text, UnicodeScript script) {
    return (script == UnicodeScript.COMMON || scripts.contains(script))
        && text.codePoints().allMatch(c -> Characters.invisible(c) || font().canDisplay(c));
  }
}
