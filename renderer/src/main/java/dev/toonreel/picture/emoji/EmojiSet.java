package dev.toonreel.picture.emoji;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Markup;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Microsoft's flat Fluent emoji, as Iconify packs them in one JSON file. Its 9 MB are searched as
 * text, and only the value that is asked for is parsed. Loading this class reads the file.
 */
public final class EmojiSet {
  /** Each picture fills most of a square of this side. */
  public static final double SIDE = 32;

  private static final String FILE = "/toonreel-emoji/fluent-emoji-flat.json";
  private static final byte[] BYTES = read();
  private static final String TEXT = new String(BYTES, StandardCharsets.ISO_8859_1);
  private static final JsonFactory JSON = new JsonFactory();
  private static final int CODES_AT = TEXT.lastIndexOf("\"chars\": {");
  private static final int PRESENTATION = 0xfe0f;

  private EmojiSet() {}

  private static byte[] read() {
    try (InputStream in = EmojiSet.class.getResourceAsStream(FILE)) {
      return Objects.requireNonNull(in, "the emoji are not on the class path").readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the emoji: " + e.getMessage(), e);
    }
  }

  /**
   * Returns the name of one emoji, such as {@code hot-beverage}, if the set has a picture of it.
   */
  public static Optional<String> nameOf(String emoji) {
    String code =
        emoji
            .codePoints()
            .filter(c -> c != PRESENTATION)
            .mapToObj(c -> (c < 0x100 ? "00" : "") + Integer.toHexString(c))
            .collect(Collectors.joining("-"));
    return members(code, CODES_AT).stream().findFirst().map(Map.Entry::getValue);
  }

  /** Returns the name of every picture with its category, such as {@code Food & Drink}. */
  public static Map<String, String> categories() {
    Map<String, String> categories = new TreeMap<>();
    members("categories", CODES_AT).forEach(each -> categories.put(each.getValue(), each.getKey()));
    return categories;
  }

  /** Returns a picture as it goes in text, with a fine line that sets it off from any plate. */
  public static Drawing drawing(String name, AffineTransform placing) {
    return ArtFiles.of(Markup.placed(markup(name, 0.7), placing)).drawing();
  }

  /** Returns a picture as SVG elements, with an ink line of some width around it. */
  public static String markup(String name, double outline) {
    Map<String, String> picture = new HashMap<>();
    members(name, 0).forEach(each -> picture.put(each.getKey(), each.getValue()));
    String parent = picture.get("parent");
    if (parent != null) {
      String mirror = picture.containsKey("hFlip") ? "matrix(-1 0 0 1 32 0)" : "";
      return "<g transform='" + mirror + "'>" + markup(parent, outline) + "</g>";
    }
    String body = Objects.requireNonNull(picture.get("body"), name);
    // The upper copy hides all of the lower one's strokes but their outer halves.
    return "<g stroke='%s' stroke-width='%s' stroke-linejoin='round' stroke-linecap='round'>%s</g>%s"
        .formatted(Colors.text(Sketch.INK), 2 * outline, body, body);
  }

  /** Returns each plain value under the next key of this name, with the key nearest to it. */
  private static List<Map.Entry<String, String>> members(String key, int from) {
    String opening = "\t\"" + key + "\": ";
    int found = TEXT.indexOf(opening, from);
    List<Map.Entry<String, String>> members = new ArrayList<>();
    if (found < 0) {
      return members;
    }
    int start = found + opening.length();
    try (JsonParser parser = JSON.createParser(BYTES, start, BYTES.length - start)) {
      String nearest = key;
      do {
        JsonToken token = parser.nextToken();
        if (token == JsonToken.FIELD_NAME) {
          nearest = parser.getText();
        } else if (token.isScalarValue()) {
          members.add(Map.entry(nearest, parser.getText()));
        }
      } while (!parser.getParsingContext().inRoot());
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the emoji: " + e.getMessage(), e);
    }
    return members;
  }
}
