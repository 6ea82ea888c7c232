package dev.toonreel.picture.lettering;

import dev.toonreel.source.FontSetup;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The machine's own fonts. Listing them is slow, so only a character that we lack gets here. */
final class SystemFonts {
  private static final Map<Integer, Optional<Typeface>> FOUND = new ConcurrentHashMap<>();
  private static final Map<Font, Typeface> TYPEFACES = new ConcurrentHashMap<>();

  private SystemFonts() {}

  /** Returns the first font by name that has a character, a bold one if possible. */
  static Optional<Typeface> with(int character) {
    return FOUND.computeIfAbsent(character, SystemFonts::find);
  }

  private static Optional<Typeface> find(int character) {
    FontSetup.ensure();
    return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
        .sorted(
            Comparator.comparing((Font font) -> !font.getName().endsWith(" Bold"))
                .thenComparing(Font::getName))
        .filter(font -> font.canDisplay(character) && hasOutline(font, character))
        .findFirst()
        .map(font -> TYPEFACES.computeIfAbsent(font, Typeface::of));
  }

  /** Colour bitmap fonts claim characters for which they have no outline. */
  private static boolean hasOutline(Font font, int character) {
    return !font.deriveFont(Typeface.EM)
        .createGlyphVector(Run.UNHINTED, Character.toString(character))
        .getVisualBounds()
        .isEmpty();
  }
}
