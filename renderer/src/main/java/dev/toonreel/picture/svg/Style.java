package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Units;
import dev.toonreel.source.Limits;
import java.awt.Color;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The computed style of an element where it is drawn. A property at its default is empty. */
final class Style {
  static final Style NONE = new Style(null, Map.of());

  private static final int LONGEST_VALUE = 10_000;

  private final @Nullable Style parent;
  private final Map<String, String> own;
  private final double fontSize;

  private Style(@Nullable Style parent, Map<String, String> own) {
    this.parent = parent;
    this.own = own;
    double inherited = parent == null ? 16 : parent.fontSize;
    double size = own.containsKey("font-size") ? fontSize(own.get("font-size"), inherited) : -1;
    this.fontSize = size >= 0 ? size : inherited;
  }

  /** Returns the style of an element that is drawn inside the one that has this style. */
  Style inside(Element element, Svg svg) {
    Map<String, String> declared = svg.sheet().declared(element);
    svg.budget().styleWork(declared.size() / 4, element);
    Style style = new Style(this, declared);
    Map<String, String> filled = null;
    for (Map.Entry<String, String> entry : declared.entrySet()) {
      if (entry.getValue().contains("var(") && !entry.getKey().startsWith("--")) {
        filled = filled == null ? new HashMap<>(declared) : filled;
        filled.remove(entry.getKey());
        String value = style.substituted(entry.getValue(), element, svg);
        if (value.isBlank() || value.contains("var(")) {
          svg.invalid(element, entry.getKey(), entry.getValue());
        } else {
          StyleProperties.put(entry.getKey(), value.strip(), filled, element, svg);
        }
      }
    }
    return filled == null ? style : new Style(this, filled);
  }

  /** Fills in variables; one that is missing, circular or too long is left as it is. */
  private String substituted(String value, Element element, Svg svg) {
    String text = value;
    for (int round = 0; round < Limits.NESTING && text.length() < LONGEST_VALUE; round++) {
      int start = text.indexOf("var(");
      int end = start < 0 ? text.length() : Css.find(text, ")", start + 4);
      if (end == text.length()) {
        break;
      }
      svg.budget().styleWork(1 + text.length() / 50, element);
      String[] nameAndFallback = text.substring(start + 4, end).split(",", 2);
      String found = get(nameAndFallback[0].strip());
      if (found.isEmpty() && nameAndFallback.length == 1) {
        break;
      }
      String filling = found.isEmpty() ? nameAndFallback[1] : found;
      text = text.substring(0, start) + filling + text.substring(end + 1);
    }
    return text;
  }

  /** Returns this style with one property changed. */
  Style with(String name, String value) {
    Map<String, String> changed = new HashMap<>(own);
    changed.put(name, value);
    return new Style(parent, changed);
  }

  String get(String name) {
    boolean inherited = StyleProperties.isInherited(name);
    for (Style style = this; style != null; style = style.parent) {
      String value = style.own.get(name);
      if (value == null ? !inherited : !isInherit(name, value)) {
        return value == null ? StyleProperties.INITIAL : value;
      }
    }
    return StyleProperties.INITIAL;
  }

  private static boolean isInherit(String name, String value) {
    return value.equals("inherit") || (value.equals("currentcolor") && name.equals("color"));
  }

  boolean is(String name, String value) {
    return get(name).equals(value);
  }

  /** Tells whether a property is set, and not to {@code none}. */
  boolean has(String name) {
    String value = get(name);
    return !value.isEmpty() && !value.equals("none");
  }

  boolean isInvisible() {
    return is("visibility", "hidden") || is("visibility", "collapse");
  }

  /** Returns an opacity from 0 to 1. */
  double opacity(String name) {
    return has(name) ? Math.max(0, Math.min(1, Units.amount(get(name), 1))) : 1;
  }

  /** Reads a colour, which may be {@code currentColor}. */
  Optional<Color> color(String value) {
    return value.equalsIgnoreCase("currentcolor")
        ? Optional.of(plainColor(get("color")).orElse(Color.BLACK))
        : plainColor(value);
  }

  /** Reads a colour. Print work follows one with an ICC colour, which screens skip. */
  static Optional<Color> plainColor(String value) {
    if (value.startsWith("light-dark(")) {
      // draw.io writes every colour so. A film has the light scheme.
      return Css.split(Css.Call.of(value).inside(), ",").stream()
          .findFirst()
          .flatMap(Colors::parse);
    }
    int icc = value.indexOf(" icc-color(");
    return value.isEmpty()
        ? Optional.empty()
        : Colors.parse(icc < 0 ? value : value.substring(0, icc));
  }

  double fontSize() {
    return fontSize;
  }

  static double fontSize(String value, double inherited) {
    return switch (value) {
      case "xx-small" -> 9;
      case "x-small" -> 10;
      case "small" -> 13;
      case "medium", StyleProperties.INITIAL -> 16;
      case "large" -> 18;
      case "x-large" -> 24;
      case "xx-large" -> 32;
      case "smaller" -> inherited / 1.2;
      case "larger" -> inherited * 1.2;
      default -> Units.length(value, inherited, inherited);
    };
  }
}
