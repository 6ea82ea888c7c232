package dev.toonreel.picture.lettering;

import dev.toonreel.picture.font.ShippedFont;
import java.awt.Font;
import java.awt.font.TextAttribute;
import java.lang.Character.UnicodeScript;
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
  static Typeface shipped(ShippedFont shipped) {
    return new Typeface(shipped::font, shipped.scripts());
  }

  static Typeface of(Font font) {
    return new Typeface(() -> font, Set.of(UnicodeScript.values()));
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
