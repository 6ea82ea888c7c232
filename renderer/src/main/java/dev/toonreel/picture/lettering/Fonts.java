package dev.toonreel.picture.lettering;

import dev.toonreel.picture.font.FontFiles;
import dev.toonreel.picture.font.ShippedFont;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.FontFormatException;
import java.io.IOException;
import java.lang.Character.UnicodeScript;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The fonts that text may use: the shipped ones and the user's, then the system's. Immutable and
 * thread-safe. No shipped font is opened until some text needs it.
 */
public final class Fonts {
  private static final Map<ShippedFont, Typeface> FACES = new EnumMap<>(ShippedFont.class);

  static {
    for (ShippedFont font : ShippedFont.values()) {
      FACES.put(font, Typeface.shipped(font));
    }
  }

  static final Typeface TEXT = face(ShippedFont.TEXT);
  static final Typeface TITLE = face(ShippedFont.TITLE);
  static final Typeface EMOJI = face(ShippedFont.EMOJI);
  static final Typeface JAPANESE = face(ShippedFont.JAPANESE);

  /** What a font is chosen for. */
  public enum Role {
    TEXT,
    TITLE
  }

  private static final Fonts SHIPPED = new Fonts(List.of(), TEXT, TITLE);

  private final List<Typeface> users;
  private final List<Typeface> typefaces = new ArrayList<>();

  private final Typeface text;
  private final Typeface title;

  private Fonts(List<Typeface> users, Typeface text, Typeface title) {
    this.users = users;
    this.text = text;
    this.title = title;
    addShipped(ShippedFont.Use.FIRST);
    typefaces.addAll(users);
    addShipped(ShippedFont.Use.LAST);
  }

  private void addShipped(ShippedFont.Use use) {
    for (ShippedFont font : ShippedFont.values()) {
      if (font.use() == use) {
        typefaces.add(face(font));
      }
    }
  }

  static Typeface face(ShippedFont font) {
    return Objects.requireNonNull(FACES.get(font));
  }

  public static Fonts shipped() {
    return SHIPPED;
  }

  /**
   * Adds a TrueType or OpenType file after the user's others. It is opened now, to find its faults.
   */
  public Fonts with(Path file, Location namedAt, Inputs inputs) {
    return new Fonts(
        Stream.concat(users.stream(), Stream.of(open(file, namedAt, inputs))).toList(),
        text,
        title);
  }

  /** Sets some kinds of text in a shipped font or a file. The others fill in what it lacks. */
  public Fonts using(String name, Location at, Inputs inputs, Role... roles) {
    Optional<ShippedFont> shipped = ShippedFont.named(name);
    if (shipped.isEmpty() && !name.matches(".*[./\\\\].*")) {
      throw InputException.of(
          "unknown-font",
          at,
          "no shipped font is called " + Names.quoted(name),
          "name a .ttf or .otf file, or "
              + Names.nearest(name, ShippedFont.families()).orElse("Nunito, Fredoka or Noto Sans"));
    }
    Fonts all = shipped.isPresent() ? this : with(Inputs.resolve(name, at), at, inputs);
    Typeface chosen = shipped.map(Fonts::face).orElseGet(() -> all.users.get(users.size()));
    return new Fonts(
        all.users,
        List.of(roles).contains(Role.TEXT) ? chosen : text,
        List.of(roles).contains(Role.TITLE) ? chosen : title);
  }

  Typeface preferred(Role role) {
    return role == Role.TITLE ? title : text;
  }

  private static Typeface open(Path file, Location namedAt, Inputs inputs) {
    try {
      return Typeface.of(FontFiles.open(inputs.open(file, namedAt)));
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

  /** Returns the first font that has all of some Chinese, and does not give it Japanese forms. */
  Optional<Typeface> chineseWith(String text) {
    return typefaces.stream()
        .filter(each -> each != JAPANESE && each.covers(text, UnicodeScript.HAN))
        .findFirst();
  }

  /** Returns any font that has a grapheme, the system's as the last resort. */
  Optional<Typeface> anyWith(String grapheme, UnicodeScript script) {
    return firstWith(grapheme, script)
        .or(() -> firstWith(grapheme, UnicodeScript.COMMON))
        .or(() -> SystemFonts.with(grapheme.codePointAt(0)));
  }
}
