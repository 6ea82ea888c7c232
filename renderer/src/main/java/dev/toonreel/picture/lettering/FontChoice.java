package dev.toonreel.picture.lettering;

import java.lang.Character.UnicodeScript;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * Gives each grapheme of one text its font. All the letters of a script share a font where one has
 * them all, so that no word changes its look halfway; signs and spaces follow the letters before.
 */
final class FontChoice {
  private final Fonts fonts;
  private final Typeface preferred;
  private final String text;
  private final Map<UnicodeScript, Optional<Typeface>> byScript =
      new EnumMap<>(UnicodeScript.class);
  private Typeface current;

  FontChoice(Fonts fonts, Typeface preferred, String text) {
    this.fonts = fonts;
    this.preferred = preferred;
    this.text = text;
    current =
        text.codePoints()
            .mapToObj(Characters::script)
            .filter(script -> script != UnicodeScript.COMMON)
            .findFirst()
            .flatMap(this::forScript)
            .orElse(preferred);
  }

  /** Returns the font of the text's next grapheme. */
  Typeface next(String grapheme) {
    UnicodeScript script = Characters.script(grapheme.codePointAt(0));
    if (Characters.emoji(grapheme) && Fonts.EMOJI.covers(grapheme, UnicodeScript.COMMON)) {
      return Fonts.EMOJI;
    }
    if (script == UnicodeScript.COMMON) {
      return current.covers(grapheme, script) ? current : alone(grapheme, script);
    }
    current =
        forScript(script)
            .filter(font -> font.covers(grapheme, script))
            .orElseGet(() -> alone(grapheme, script));
    return current;
  }

  private Typeface alone(String grapheme, UnicodeScript script) {
    return preferred.covers(grapheme, script)
        ? preferred
        : fonts.anyWith(grapheme, script).orElse(Fonts.TEXT);
  }

  private Optional<Typeface> forScript(UnicodeScript script) {
    return byScript.computeIfAbsent(script, this::choose);
  }

  private Optional<Typeface> choose(UnicodeScript script) {
    int[] letters = text.codePoints().filter(c -> Characters.script(c) == script).toArray();
    String all = new String(letters, 0, letters.length);
    // Japanese is hardly ever without kana.
    boolean chinese = script == UnicodeScript.HAN && text.chars().noneMatch(Characters::kana);
    if (preferred.covers(all, script)) {
      return Optional.of(preferred);
    }
    return chinese
        ? fonts.chineseWith(all).or(() -> fonts.firstWith(all, script))
        : fonts.firstWith(all, script);
  }
}
