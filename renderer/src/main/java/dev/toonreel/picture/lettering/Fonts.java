package dev.toonreel.picture.lettering;

import static java.lang.Character.UnicodeScript.ARABIC;
import static java.lang.Character.UnicodeScript.CYRILLIC;
import static java.lang.Character.UnicodeScript.DEVANAGARI;
import static java.lang.Character.UnicodeScript.GREEK;
import static java.lang.Character.UnicodeScript.HAN;
import static java.lang.Character.UnicodeScript.HANGUL;
import static java.lang.Character.UnicodeScript.HEBREW;
import static java.lang.Character.UnicodeScript.LATIN;
import static java.lang.Character.UnicodeScript.THAI;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.FontFormatException;
import java.io.IOException;
import java.lang.Character.UnicodeScript;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The fonts that text may use: the shipped ones, then the user's, then the system's. Immutable and
 * thread-safe. No shipped font is opened until some text needs it.
 */
public final class Fonts {
  static final Typeface TEXT = Typeface.shipped("Nunito-Bold", LATIN, CYRILLIC);
  static final Typeface TITLE = Typeface.shipped("Fredoka-SemiBold", LATIN, HEBREW);
  static final Typeface EMOJI = Typeface.shipped("NotoEmoji-SemiBold");
  static final Typeface JAPANESE = Typeface.shipped("MPLUSRounded1c-Bold", HAN);
  static final Typeface CHINESE = Typeface.shipped("ZCOOLKuaiLe-Regular", HAN);

  /** Small files come first, as a rare sign is looked for in each in turn. */
  private static final Fonts SHIPPED =
      new Fonts(
          List.of(
              TEXT,
              Typeface.shipped("NotoSans-Bold", LATIN, GREEK, CYRILLIC),
              EMOJI,
              Typeface.shipped("NotoSansArabic-Bold", ARABIC),
              Typeface.shipped("NotoSansHebrew-Bold", HEBREW),
              Typeface.shipped("NotoSansDevanagari-Bold", DEVANAGARI),
              Typeface.shipped("NotoSansThai-Bold", THAI),
              JAPANESE,
              CHINESE,
              Typeface.shipped("Jua-Regular", HANGUL)));

  private final List<Typeface> typefaces;

  private Fonts(List<Typeface> typefaces) {
    this.typefaces = typefaces;
  }

  public static Fonts shipped() {
    return SHIPPED;
  }

  /** Adds a TrueType or OpenType file after the others. It is opened now, to find its faults. */
  public Fonts with(Path file, Location namedAt, Inputs inputs) {
    try {
      Typeface added = Typeface.of(Typeface.open(inputs.open(file, namedAt)));
      return new Fonts(Stream.concat(typefaces.stream(), Stream.of(added)).toList());
    } catch (IOException | FontFormatException e) {
      throw InputException.of(
          "bad-font",
          namedAt,
          file + " is not a font that can be read",
          "use a whole .ttf, .otf or .ttc file; convert WOFF first");
    }
  }

  /** Returns the characters that no font has, each once. They are drawn as empty boxes. */
  public List<Integer> missing(String text) {
    return Characters.tidy(text)
        .codePoints()
        .distinct()
        .filter(c -> !Characters.invisible(c) && !Character.isSpaceChar(c))
        .filter(c -> anyWith(Character.toString(c), Characters.script(c)).isEmpty())
        .boxed()
        .toList();
  }

  /** Returns the first shipped or user's font that has all of some text in one script. */
  Optional<Typeface> firstWith(String text, UnicodeScript script) {
    return typefaces.stream().filter(each -> each.covers(text, script)).findFirst();
  }

  /** Returns any font that has a grapheme, the system's as the last resort. */
  Optional<Typeface> anyWith(String grapheme, UnicodeScript script) {
    return firstWith(grapheme, script)
        .or(() -> firstWith(grapheme, UnicodeScript.COMMON))
        .or(() -> SystemFonts.with(grapheme.codePointAt(0)));
  }
}
