package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Units;
import dev.toonreel.picture.font.ShippedFont;
import dev.toonreel.source.Names;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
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
  private static final Map<String, ShippedFont> FAMILIES =
      Map.of(
          "nunito",
          ShippedFont.TEXT,
          "sans serif",
          ShippedFont.TEXT,
          "system ui",
          ShippedFont.TEXT,
          "noto sans",
          ShippedFont.PLAIN,
          "fredoka",
          ShippedFont.TITLE);
  private static final Map<ShippedFont, ShippedFont> REGULAR =
      Map.of(ShippedFont.TEXT, ShippedFont.REGULAR, ShippedFont.PLAIN, ShippedFont.PLAIN_REGULAR);
  private static final Map<ShippedFont, Font> SIZED = new ConcurrentHashMap<>();

  private SvgFonts() {}

  /** A run of text in user units, with its start on the baseline at 0,0. */
  record Shaped(Shape outline, double advance) {}

  static Shaped shape(String text, Context span) {
    Style style = span.style();
    Font preferred = font(family(span), style);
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

  private static ShippedFont family(Context span) {
    List<String> asked =
        Css.split(span.style().get("font-family"), ",").stream().map(Css::unquoted).toList();
    for (String family : asked) {
      ShippedFont known = FAMILIES.get(Names.normal(family));
      if (known != null) {
        return known;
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
    return ShippedFont.TEXT;
  }

  private static Font fontFor(int c, Font preferred, Context span) {
    if (preferred.canDisplay(c)
        || Character.getType(c) == Character.FORMAT
        || (c & ~15) == 0xfe00) {
      return preferred;
    }
    for (ShippedFont each : ShippedFont.values()) {
      if (each.use() != ShippedFont.Use.BY_NAME && font(each, span.style()).canDisplay(c)) {
        return font(each, span.style());
      }
    }
    String fault = "has " + Names.quoted(Character.toString(c)) + ", which no shipped font has";
    span.svg().warn("svg-font", span.element(), fault, "convert the text to paths");
    return preferred;
  }

  /** Returns a font in the weight that a style asks for, if it comes in two. */
  private static Font font(ShippedFont bold, Style style) {
    String weight = style.get("font-weight");
    boolean heavy = weight.startsWith("bold") || Units.number(weight) > 500;
    return SIZED.computeIfAbsent(
        heavy ? bold : REGULAR.getOrDefault(bold, bold),
        font ->
            font.font()
                .deriveFont(
                    Map.of(
                        TextAttribute.SIZE, EM, TextAttribute.KERNING, TextAttribute.KERNING_ON)));
  }
}
