package dev.toonreel.story.world;

import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The text that a scene shows: how long it takes to read, and whether the fonts have its letters.
 */
public record Wording(Fonts fonts, Diagnostics diagnostics) {
  private static final double CHARACTERS_A_SECOND = 15;
  private static final double SHORTEST = 1.5;
  private static final int MOST_NAMED = 8;

  public static double readingTime(String text) {
    return Math.max(SHORTEST, text.codePointCount(0, text.length()) / CHARACTERS_A_SECOND);
  }

  /** Returns how long a title card stays: a second more than it takes to read. */
  public static double titleTime(String title) {
    return readingTime(title) + 1;
  }

  /** Returns a line as typed, without the line end that a YAML block leaves on it. */
  public static String text(Node value) {
    return value.text().stripTrailing();
  }

  /** Reads text that will be drawn, and warns of the characters that no font has. */
  public String shown(Node value) {
    String text = text(value);
    List<Integer> missing = fonts.missing(text);
    if (!missing.isEmpty()) {
      String named =
          missing.stream()
              .limit(MOST_NAMED)
              .map(c -> String.format(Locale.ROOT, "%s (U+%04X)", Character.toString(c), c))
              .collect(Collectors.joining(", "));
      diagnostics.warning(
          "missing-glyph",
          value.at(),
          "no font has " + named,
          "add a font that has it under fonts:");
    }
    return text;
  }
}
