package dev.toonreel.picture.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The syntax that all of CSS shares: brackets, quotes, comments and declarations. */
final class Css {
  private static final Pattern IMPORTANT = Pattern.compile("(?i)! ?important$");

  private Css() {}

  /** One property with its value. */
  record Declaration(String name, String value, boolean important) {}

  /** A function with the text between its brackets; the name is empty if it is no function. */
  record Call(String name, String inside) {
    static Call of(String text) {
      int open = text.indexOf('(');
      return open < 0 || !text.endsWith(")")
          ? new Call("", text)
          : new Call(
              text.substring(0, open).strip().toLowerCase(Locale.ROOT),
              text.substring(open + 1, text.length() - 1).strip());
    }
  }

  static List<Declaration> declarations(String block) {
    List<Declaration> declarations = new ArrayList<>();
    for (String each : split(withoutComments(block), ";")) {
      int colon = each.indexOf(':');
      if (colon > 0) {
        String name = each.substring(0, colon).strip();
        String value = each.substring(colon + 1).strip();
        String plain = value.contains("!") ? IMPORTANT.matcher(value).replaceFirst("") : value;
        declarations.add(
            new Declaration(
                name.startsWith("--") ? name : name.toLowerCase(Locale.ROOT),
                plain.strip(),
                plain.length() < value.length()));
      }
    }
    return declarations;
  }

  /** Blanks comments, but keeps their line ends so that lines can still be counted. */
  static String withoutComments(String text) {
    if (!text.contains("/*")) {
      return text;
    }
    char[] chars = text.toCharArray();
    for (int at = text.indexOf("/*"); at >= 0; at = text.indexOf("/*", at)) {
      int close = text.indexOf("*/", at + 2);
      for (int end = close < 0 ? chars.length : close + 2; at < end; at++) {
        chars[at] = chars[at] == '\n' ? '\n' : ' ';
      }
    }
    return new String(chars);
  }

  /** Splits at any of some signs outside brackets and quotes, and drops what is blank. */
  static List<String> split(String text, String signs) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    while (from < text.length()) {
      int end = find(text, signs, from);
      String part = text.substring(from, end).strip();
      if (!part.isEmpty()) {
        parts.add(part);
      }
      from = end + 1;
    }
    return parts;
  }

  static List<String> words(String text) {
    return split(text, " \t\n");
  }

  /** Returns where one of some signs next stands outside brackets and quotes; else the length. */
  static int find(String text, String signs, int from) {
    int depth = 0;
    for (int at = from; at < text.length(); at++) {
      char c = text.charAt(at);
      if (depth <= 0 && signs.indexOf(c) >= 0) {
        return at;
      }
      switch (c) {
        case '(', '[', '{' -> depth++;
        case ')', ']', '}' -> depth--;
        case '"', '\'' -> at = Math.max(at, text.indexOf(c, at + 1));
        case '\\' -> at++;
        default -> {}
      }
    }
    return text.length();
  }

  static String unquoted(String text) {
    return text.length() > 1 && (text.startsWith("\"") || text.startsWith("'"))
        ? text.substring(1, text.length() - 1)
        : text;
  }
}
