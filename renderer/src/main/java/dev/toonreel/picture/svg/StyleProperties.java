package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Units;
import dev.toonreel.picture.filter.Blend;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The CSS properties that change a picture: which are inherited, and which values are valid. */
final class StyleProperties {
  /** The value that stands for a property's default. */
  static final String INITIAL = "";

  private static final Set<String> INHERITED =
      names(
          """
          fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap
          stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset clip-rule color
          visibility paint-order marker-start marker-mid marker-end font-family font-size font-style font-weight
          text-anchor letter-spacing word-spacing dominant-baseline text-decoration text-transform
          white-space writing-mode direction image-rendering color-interpolation-filters""");
  private static final Set<String> OWN =
      names(
          """
          display opacity clip-path mask mask-type filter overflow transform transform-origin
          stop-color stop-opacity flood-color flood-opacity lighting-color vector-effect
          baseline-shift alignment-baseline""");
  private static final Set<String> ONLY_IN_CSS =
      names(
          """
          mix-blend-mode isolation transform-box background background-color translate rotate scale
          mask-mode x y width height cx cy r rx ry d""");
  private static final Set<String> NOT_DRAWN =
      names("animation animation-name backdrop-filter text-shadow offset-path");
  private static final Pattern FONT =
      Pattern.compile("(.{0,80}?)(?<![\\w.])([\\d.]{1,20}(?:[a-z]+|%))(?:\\s*/\\s*\\S+)?\\s+(.+)");

  private StyleProperties() {}

  private static Set<String> names(String text) {
    return Set.copyOf(Css.words(text));
  }

  static boolean isAttribute(String name) {
    return INHERITED.contains(name) || OWN.contains(name);
  }

  static boolean isInherited(String name) {
    return INHERITED.contains(name) || name.startsWith("--");
  }

  /**
   * Sets a property. As in a browser, a value that is not valid leaves the earlier one in force.
   */
  static void put(String name, String value, Map<String, String> into, Element element, Svg svg) {
    if (name.equals("marker")) {
      List.of("marker-start", "marker-mid", "marker-end")
          .forEach(each -> put(each, value, into, element, svg));
    } else if (name.equals("mask-image")) {
      put("mask", value, into, element, svg);
    } else if (name.equals("font")) {
      putFont(value, into, element, svg);
    } else if (name.startsWith("--")) {
      into.put(name, value);
    } else if (NOT_DRAWN.contains(name) && !value.equals("none")) {
      svg.unsupported(element, "is drawn without its " + name);
    } else if (!value.isEmpty() && (isAttribute(name) || ONLY_IN_CSS.contains(name))) {
      String lower = value.toLowerCase(Locale.ROOT);
      boolean cased = lower.contains("url(") || name.equals("font-family") || name.equals("d");
      if (value.contains("var(")) {
        into.put(name, value);
      } else if (lower.equals("initial") || lower.equals("unset") || lower.equals("inherit")) {
        boolean inherits = lower.equals("inherit") || (lower.equals("unset") && isInherited(name));
        into.put(name, inherits ? "inherit" : INITIAL);
      } else if (isValid(name, lower)) {
        into.put(name, cased ? value : lower);
      } else {
        svg.invalid(element, name, value);
      }
    }
  }

  private static void putFont(String value, Map<String, String> into, Element element, Svg svg) {
    Matcher font = FONT.matcher(value);
    if (font.matches()) {
      put("font-style", font.group(1).contains("italic") ? "italic" : "normal", into, element, svg);
      put(
          "font-weight",
          Css.words(font.group(1)).stream()
              .filter(word -> !word.equals("normal") && isValid("font-weight", word))
              .findFirst()
              .orElse("normal"),
          into,
          element,
          svg);
      put("font-size", font.group(2), into, element, svg);
      put("font-family", font.group(3), into, element, svg);
    } else {
      svg.invalid(element, "font", value);
    }
  }

  private static boolean isValid(String name, String value) {
    return switch (name) {
      case "fill", "stroke" ->
          value.equals("none")
              || isColor(value)
              || value.startsWith("url(")
              || oneOf(value, "context-fill context-stroke");
      case "color", "stop-color", "flood-color", "lighting-color" -> isColor(value);
      case "opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity" ->
          !Double.isNaN(Units.amount(value, 1));
      case "stroke-width" -> length(value) >= 0;
      case "stroke-miterlimit" -> Units.number(value) >= 0;
      case "stroke-dashoffset" -> !Double.isNaN(length(value));
      case "stroke-dasharray" ->
          value.equals("none") || Units.list(value).stream().allMatch(each -> length(each) >= 0);
      case "letter-spacing", "word-spacing" ->
          value.equals("normal") || !Double.isNaN(length(value));
      case "font-size" -> Style.fontSize(value, 1) >= 0;
      case "fill-rule", "clip-rule" -> oneOf(value, "nonzero evenodd");
      case "stroke-linecap" -> oneOf(value, "butt round square");
      case "stroke-linejoin" -> oneOf(value, "miter round bevel");
      case "paint-order" ->
          value.equals("normal")
              || (Set.copyOf(Css.words(value)).size() == Css.words(value).size()
                  && Css.words(value).stream()
                      .allMatch(word -> oneOf(word, "fill stroke markers")));
      case "font-weight" -> oneOf(value, "normal bold bolder lighter") || Units.number(value) >= 1;
      case "text-anchor" -> oneOf(value, "start middle end");
      case "mix-blend-mode" -> value.equals("normal") || Blend.named(value).isPresent();
      default -> true;
    };
  }

  private static boolean isColor(String value) {
    return value.equals("currentcolor") || Style.plainColor(value).isPresent();
  }

  private static double length(String value) {
    return Units.length(value, 1, 1);
  }

  private static boolean oneOf(String value, String words) {
    return Css.words(words).contains(value);
  }
}
