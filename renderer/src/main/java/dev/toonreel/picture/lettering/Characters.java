package dev.toonreel.picture.lettering;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** What lettering needs to know of Unicode. */
final class Characters {
  /** Java 17's character BreakIterator splits emoji sequences and flags; this pattern does not. */
  static final Pattern GRAPHEME = Pattern.compile("\\X");

  private static final Pattern NEWLINE = Pattern.compile("\\R");
  private static final Pattern UNPRINTED =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\u00ad\\ufeff&&[^\\n]]");

  private Characters() {}

  /** Returns text with one kind of newline, composed accents, and no controls or outer space. */
  static String tidy(String text) {
    String lines = NEWLINE.matcher(text).replaceAll("\n").replace('\t', ' ');
    return Normalizer.normalize(UNPRINTED.matcher(lines).replaceAll(""), Normalizer.Form.NFC)
        .strip();
  }

  /** Tells joiners, variation selectors and controls, which need no glyph. */
  static boolean invisible(int c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || c == 0x34f
        || (c >= 0xfe00 && c <= 0xfe0f)
        || (c >= 0xe0100 && c <= 0xe01ef);
  }

  /** Tells a grapheme that asks to be a picture, even where a text font has its first character. */
  static boolean emoji(String grapheme) {
    return grapheme
        .codePoints()
        .anyMatch(c -> c == 0xfe0f || c == 0x20e3 || (c >= 0x1f000 && c <= 0x1faff));
  }

  /** Returns a character's script. Kana count as Han, since one font should set both. */
  static UnicodeScript script(int c) {
    UnicodeScript script = UnicodeScript.of(c);
    return switch (script) {
      case HIRAGANA, KATAKANA -> UnicodeScript.HAN;
      case INHERITED, UNKNOWN -> UnicodeScript.COMMON;
      default -> script;
    };
  }

  static boolean kana(int c) {
    return c >= 0x3041 && c <= 0x30ff;
  }

  /** Tells scripts whose marks stack above and below, so that lines need more room. */
  static boolean tall(int c) {
    return c >= 0x600 && c < 0x10a0;
  }
}
