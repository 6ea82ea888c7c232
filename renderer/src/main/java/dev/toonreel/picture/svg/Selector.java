package dev.toonreel.picture.svg;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A CSS selector.
 *
 * @param key an id ({@code #a}), a class ({@code .a}) or a tag that each match has; else {@code *}
 */
record Selector(Predicate<Element> test, int specificity, String key) {
  private static final int ID = 1 << 20;
  private static final int CLASS = 1 << 10;
  private static final int LONGEST = 1000;
  private static final Pattern SIMPLE =
      Pattern.compile("\\*|(::?|[#.]?)((?:[\\w\\P{ASCII}-]++|\\\\.)++)");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s*(?:\\w*\\*?\\|(?!=))?([\\w:\\\\-]+)\\s*(?:([~|^$*]?)=(.*))?");
  private static final Pattern NTH = Pattern.compile("(?:([+-]?)(\\d{0,6})n)?([+-]?\\d{1,6})?");

  /** Thrown for what is no selector, or one that is not known here. */
  static final class Unknown extends Exception {
    private static final long serialVersionUID = 1;
  }

  /** Reads a selector; {@code step} is run for each element tried, so that work can be bounded. */
  static Selector parse(String text, Runnable step) throws Unknown {
    if (text.length() > LONGEST) {
      throw new Unknown();
    }
    int end = Css.find(text, " \t\n>+~", 0);
    Selector whole = compound(text.substring(0, end), step);
    while (end < text.length()) {
      String rest = text.substring(end).strip();
      char combinator = ">+~".indexOf(rest.charAt(0)) >= 0 ? rest.charAt(0) : ' ';
      int start = text.length() - rest.substring(combinator == ' ' ? 0 : 1).strip().length();
      end = Css.find(text, " \t\n>+~", start);
      Selector right = compound(text.substring(start, end), step);
      whole =
          new Selector(
              right.test.and(related(combinator, whole.test)),
              whole.specificity + right.specificity,
              right.key);
    }
    return whole;
  }

  private static Predicate<Element> related(char combinator, Predicate<Element> test) {
    boolean upwards = combinator == ' ' || combinator == '>';
    boolean nearest = combinator == '>' || combinator == '+';
    return element -> {
      Element other = upwards ? element.parent() : element.previous();
      while (other != null && !test.test(other)) {
        other = nearest ? null : upwards ? other.parent() : other.previous();
      }
      return other != null;
    };
  }

  private static Selector compound(String text, Runnable step) throws Unknown {
    Selector all =
        new Selector(
            element -> {
              step.run();
              return true;
            },
            0,
            "*");
    int at = 0;
    do {
      Matcher simple = SIMPLE.matcher(text).region(at, text.length());
      Selector next;
      if (text.startsWith("[", at)) {
        int close = Css.find(text, "]", at + 1);
        next = new Selector(attribute(text.substring(at + 1, close)), CLASS, "*");
        at = close + 1;
      } else if (!simple.lookingAt()) {
        throw new Unknown();
      } else if (text.startsWith("(", simple.end())) {
        at = Css.find(text, ")", simple.end() + 1) + 1;
        next = function(simple.group(), text.substring(simple.end() + 1, at - 1), step);
      } else {
        next = simple(simple.group().replace("\\", ""));
        at = simple.end();
      }
      all =
          new Selector(
              all.test.and(next.test),
              all.specificity + next.specificity,
              next.key.equals("*") ? all.key : next.key);
    } while (at < text.length());
    return all;
  }

  private static Selector simple(String text) throws Unknown {
    String name = text.substring(1);
    return switch (text.charAt(0)) {
      case '*' -> new Selector(element -> true, 0, "*");
      case '#' -> new Selector(element -> element.get("id").equals(name), ID, text);
      case '.' -> new Selector(each -> Css.words(each.get("class")).contains(name), CLASS, text);
      case ':' -> new Selector(state(name), CLASS, "*");
      default -> new Selector(element -> element.is(text), 1, text);
    };
  }

  private static Predicate<Element> state(String name) throws Unknown {
    return switch (name) {
      case "root" -> element -> element.parent() == null;
      case "first-child" -> element -> element.position() == 1;
      case "last-child" -> element -> element.positionFromEnd() == 1;
      case "only-child" -> element -> element.position() == 1 && element.positionFromEnd() == 1;
      case "hover", "active", "focus", "focus-visible", "visited", "target" -> element -> false;
      default -> throw new Unknown();
    };
  }

  private static Selector function(String name, String inside, Runnable step) throws Unknown {
    if (name.equals(":nth-child") || name.equals(":nth-last-child")) {
      return new Selector(nth(inside, name.contains("last")), CLASS, "*");
    }
    if (!List.of(":not", ":is", ":where").contains(name)) {
      throw new Unknown();
    }
    Predicate<Element> any = element -> false;
    int specificity = 0;
    for (String each : Css.split(inside, ",")) {
      Selector option = parse(each, step);
      any = any.or(option.test);
      specificity = name.equals(":where") ? 0 : Math.max(specificity, option.specificity);
    }
    return new Selector(name.equals(":not") ? any.negate() : any, specificity, "*");
  }

  private static Predicate<Element> nth(String text, boolean fromEnd) throws Unknown {
    Matcher rule = NTH.matcher(text.replace(" ", "").replace("odd", "2n+1").replace("even", "2n"));
    if (!rule.matches()) {
      throw new Unknown();
    }
    String digits = rule.group(2);
    int every =
        digits == null ? 0 : Integer.parseInt(rule.group(1) + (digits.isEmpty() ? 1 : digits));
    int first = rule.group(3) == null ? 0 : Integer.parseInt(rule.group(3));
    return element -> {
      int past = (fromEnd ? element.positionFromEnd() : element.position()) - first;
      return every == 0 ? past == 0 : past % every == 0 && past / every >= 0;
    };
  }

  private static Predicate<Element> attribute(String text) throws Unknown {
    Matcher parts = ATTRIBUTE.matcher(text.strip());
    if (!parts.matches()) {
      throw new Unknown();
    }
    String name = parts.group(1).replace("\\", "");
    String wanted = parts.group(3) == null ? "" : Css.unquoted(parts.group(3).strip());
    Predicate<String> test =
        switch (Objects.requireNonNullElse(parts.group(2), "*")) {
          case "~" -> value -> Css.words(value).contains(wanted);
          case "|" -> value -> value.equals(wanted) || value.startsWith(wanted + "-");
          case "^" -> value -> value.startsWith(wanted);
          case "$" -> value -> value.endsWith(wanted);
          case "*" -> value -> value.contains(wanted);
          default -> wanted::equals;
        };
    return element -> element.has(name) && test.test(element.get(name));
  }
}
