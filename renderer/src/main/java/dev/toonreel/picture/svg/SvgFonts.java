package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Units;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.FontSetup;
import dev.toonreel.source.Names;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.text.AttributedString;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Shapes the text of an SVG in the shipped fonts alone, so that it looks the same on any machine.
 */
final class SvgFonts {
  /** Text is shaped at this size, unhinted, and then scaled. */
  private static final float EM = 64;

  private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
  private static final List<String> FILES =
      List.of(
          "Nunito-Bold",
          "NotoSans-Bold",
          "NotoEmoji-SemiBold",
          "NotoSansArabic-Bold",
          "NotoSansHebrew-Bold",
          "NotoSansDevanagari-Bold",
          "NotoSansThai-Bold",
          "MPLUSRounded1c-Bold",
          "ZCOOLKuaiLe-Regular",
          "Jua-Regular");
  private static final Map<String, String> FAMILIES =
      Map.of(
          "nunito", "Nunito-Bold",
          "sans serif", "Nunito-Bold",
          "system ui", "Nunito-Bold",
          "noto sans", "NotoSans-Bold",
          "fredoka", "Fredoka-SemiBold");
  private static final Map<String, Font> OPENED = new ConcurrentHashMap<>();

  private SvgFonts() {}

  /** A run of text in user units, with its start on the baseline at 0,0. */
  record Shaped(Shape outline, double advance) {}

  static Shaped shape(String text, Context span) {
    Style style = span.style();
    Font preferred = font(family(span));
    AttributedString attributed = new AttributedString(text);
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = text.codePointAt(at);
      attributed.addAttribute(
          TextAttribute.FONT, fontFor(c, preferred, span), at, at + Character.charCount(c));
    }
    TextLayout layout = new TextLayout(attributed.getIterator(), EXACT);
    Path2D outline = new Path2D.Double(layout.getOutline(null));
    String decoration = style.get("text-decoration");
    if (decoration.contains("underline") || decoration.contains("line-through")) {
      double top = EM * (decoration.contains("underline") ? 0.1 : -0.3);
      outline.append(new Rectangle2D.Double(0, top, layout.getAdvance(), EM * 0.06), false);
    }
    double size = style.fontSize();
    AffineTransform scale = AffineTransform.getTranslateInstance(0, size * drop(style));
    scale.scale(size / EM, size / EM);
    scale.shear(style.get("font-style").matches("italic|oblique.*") ? -0.2 : 0, 0);
    return new Shaped(scale.createTransformedShape(outline), layout.getAdvance() * size / EM);
  }

  /** Returns how far below the given position the letters stand, in ems. */
  private static double drop(Style style) {
    String baseline =
        style.get(style.has("alignment-baseline") ? "alignment-baseline" : "dominant-baseline");
    double aligned =
        switch (baseline) {
          case "middle" -> 0.25;
          case "central" -> 0.33;
          case "hanging" -> 0.8;
          case "text-before-edge", "text-top" -> 1;
          case "text-after-edge", "text-bottom", "ideographic" -> -0.35;
          default -> 0;
        };
    double raised =
        switch (style.get("baseline-shift")) {
          case "super" -> 0.45;
          case "sub" -> -0.3;
          default ->
              Units.length(style.get("baseline-shift"), style.fontSize(), style.fontSize())
                  / style.fontSize();
        };
    return aligned - (Double.isFinite(raised) ? raised : 0);
  }

  private static String family(Context span) {
    List<String> asked =
        Css.split(span.style().get("font-family"), ",").stream().map(Css::unquoted).toList();
    for (String family : asked) {
      String file = FAMILIES.get(Names.normal(family));
      if (file != null) {
        return file;
      }
    }
    if (!asked.isEmpty()) {
      span.svg()
          .warn(
              "svg-font",
              span.element(),
              "is drawn in Nunito, not " + Names.quoted(asked.get(0)),
              "convert the text to paths, or use Nunito, Fredoka, Noto Sans or sans-serif");
    }
    return FILES.get(0);
  }

  private static Font fontFor(int c, Font preferred, Context span) {
    if (preferred.canDisplay(c)
        || Character.getType(c) == Character.FORMAT
        || (c & ~15) == 0xfe00) {
      return preferred;
    }
    for (String file : FILES) {
      if (font(file).canDisplay(c)) {
        return font(file);
      }
    }
    String fault = "has " + Names.quoted(Character.toString(c)) + ", which no shipped font has";
    span.svg().warn("svg-font", span.element(), fault, "convert the text to paths");
    return preferred;
  }

  private static Font font(String file) {
    return OPENED.computeIfAbsent(file, SvgFonts::open);
  }

  private static Font open(String file) {
    FontSetup.ensure();
    try (InputStream in = Files.newInputStream(BuiltIns.folder("fonts").resolve(file + ".ttf"))) {
      return Font.createFont(Font.TRUETYPE_FONT, in)
          .deriveFont(
              Map.of(TextAttribute.SIZE, EM, TextAttribute.KERNING, TextAttribute.KERNING_ON));
    } catch (IOException | FontFormatException e) {
      throw new UncheckedIOException("cannot open the font " + file, new IOException(e));
    }
  }
}
