package dev.toonreel.picture.font;

import static java.lang.Character.UnicodeScript.ARABIC;
import static java.lang.Character.UnicodeScript.BENGALI;
import static java.lang.Character.UnicodeScript.CYRILLIC;
import static java.lang.Character.UnicodeScript.DEVANAGARI;
import static java.lang.Character.UnicodeScript.ETHIOPIC;
import static java.lang.Character.UnicodeScript.GREEK;
import static java.lang.Character.UnicodeScript.GUJARATI;
import static java.lang.Character.UnicodeScript.GURMUKHI;
import static java.lang.Character.UnicodeScript.HAN;
import static java.lang.Character.UnicodeScript.HANGUL;
import static java.lang.Character.UnicodeScript.HEBREW;
import static java.lang.Character.UnicodeScript.KANNADA;
import static java.lang.Character.UnicodeScript.LATIN;
import static java.lang.Character.UnicodeScript.MALAYALAM;
import static java.lang.Character.UnicodeScript.TAMIL;
import static java.lang.Character.UnicodeScript.TELUGU;
import static java.lang.Character.UnicodeScript.THAI;

import java.awt.Font;
import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A font in {@code packs/fonts}. Small files come first, as a rare sign is looked for in each. */
public enum ShippedFont {
  TITLE("Fredoka-SemiBold", Use.BY_NAME, LATIN, HEBREW),
  REGULAR("Nunito-Regular", Use.BY_NAME, LATIN, CYRILLIC),
  PLAIN_REGULAR("NotoSans-Regular", Use.BY_NAME, LATIN, GREEK, CYRILLIC),
  TEXT("Nunito-Bold", Use.FIRST, LATIN, CYRILLIC),
  PLAIN("NotoSans-Bold", Use.FIRST, LATIN, GREEK, CYRILLIC),
  EMOJI("NotoEmoji-SemiBold", Use.FIRST),
  NOTO_ARABIC("NotoSansArabic-Bold", Use.FIRST, ARABIC),
  NOTO_HEBREW("NotoSansHebrew-Bold", Use.FIRST, HEBREW),
  NOTO_DEVANAGARI("NotoSansDevanagari-Bold", Use.FIRST, DEVANAGARI),
  NOTO_THAI("NotoSansThai-Bold", Use.FIRST, THAI),
  JAPANESE("MPLUSRounded1c-Bold", Use.FIRST, HAN),
  CHINESE("ZCOOLKuaiLe-Regular", Use.FIRST, HAN),
  KOREAN("Jua-Regular", Use.FIRST, HANGUL),
  NOTO_BENGALI("NotoSansBengali-Bold", Use.LAST, BENGALI),
  NOTO_TAMIL("NotoSansTamil-Bold", Use.LAST, TAMIL),
  NOTO_TELUGU("NotoSansTelugu-Bold", Use.LAST, TELUGU),
  NOTO_GUJARATI("NotoSansGujarati-Bold", Use.LAST, GUJARATI),
  NOTO_GURMUKHI("NotoSansGurmukhi-Bold", Use.LAST, GURMUKHI),
  NOTO_KANNADA("NotoSansKannada-Bold", Use.LAST, KANNADA),
  NOTO_MALAYALAM("NotoSansMalayalam-Bold", Use.LAST, MALAYALAM),
  NOTO_ETHIOPIC("NotoSansEthiopic-Bold", Use.LAST, ETHIOPIC),
  NOTO_KOREAN("NotoSansKR-Bold", Use.LAST, HANGUL),
  NOTO_TRADITIONAL("NotoSansTC-Bold", Use.LAST, HAN),
  NOTO_SIMPLIFIED("NotoSansSC-Bold", Use.LAST, HAN);

  /** When a font is tried for a character that the chosen one lacks. */
  public enum Use {
    /** Never: it is only chosen. */
    BY_NAME,
    /** Before the user's fonts. */
    FIRST,
    /** After the user's fonts, so that a scene which lists one for its script keeps its look. */
    LAST
  }

  private final String file;
  private final Use use;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of gives an unmodifiable set.
  private final Set<UnicodeScript> scripts;

  ShippedFont(String file, Use use, UnicodeScript... scripts) {
    this.file = file;
    this.use = use;
    this.scripts = Set.of(scripts);
  }

  public Use use() {
    return use;
  }

  /** Returns the scripts for which it is worth opening; any font may have a sign. */
  public Set<UnicodeScript> scripts() {
    return scripts;
  }

  /** Returns the font, which is opened on the first call. */
  public Font font() {
    return FontFiles.shipped(file);
  }

  /**
   * Finds a font by its file's name, or by its family's, which gives the bold where there are two
   * weights.
   */
  public static Optional<ShippedFont> named(String name) {
    String wanted = bare(name);
    return Stream.of(wanted + "bold", wanted + "semibold", wanted + "regular", wanted)
        .flatMap(full -> Stream.of(values()).filter(font -> bare(font.file).equals(full)))
        .findFirst();
  }

  public static List<String> families() {
    return Stream.of(values())
        .map(font -> font.file.substring(0, font.file.indexOf('-')))
        .distinct()
        .toList();
  }

  private static String bare(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
  }
}
