package dev.toonreel.source;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.StreamReader;

/** The slips that people make in YAML: those that can be forgiven, and the cures for the rest. */
final class YamlSlips {
  /** Where YAML needs plain spaces: in the indentation, and (the group) after a dash or key. */
  private static final Pattern LAYOUT =
      Pattern.compile("^[ \\t\u00a0]*+((?:-\\h++)*+(?:[\\w ]++:\\h++)?)", Pattern.MULTILINE);

  private static final Pattern BLANK_AT_END =
      Pattern.compile("(?<![ \\t])[ \\t]++$", Pattern.MULTILINE);
  private static final Pattern TAB_INDENT = Pattern.compile("^\\t++", Pattern.MULTILINE);
  private static final Pattern SPACE_INDENT =
      Pattern.compile("^\\t*+ ++[^#\\n]", Pattern.MULTILINE);
  private static final Pattern COLOUR = Pattern.compile("\\s+(#\\p{XDigit}{3,8})(\\s.*|[,}].*)?");
  private static final Pattern CUT_TEXT = Pattern.compile(" #[^\\s#].*");
  private static final Set<String> TEXT_KEYS = Set.of("say", "caption", "title", "name");

  private YamlSlips() {}

  /** Returns the text with its white space as YAML wants it, on the same lines. */
  static String tidy(String text) {
    String tidy = text;
    if (tidy.indexOf('\u00a0') >= 0) {
      tidy = LAYOUT.matcher(tidy).replaceAll(layout -> layout.group().replace('\u00a0', ' '));
    }
    if (tidy.indexOf('\t') >= 0) {
      tidy = BLANK_AT_END.matcher(tidy).replaceAll("");
      tidy =
          LAYOUT
              .matcher(tidy)
              .replaceAll(
                  layout ->
                      layout.group().substring(0, layout.start(1) - layout.start())
                          + layout.group(1).replace('\t', ' '));
      // Beside spaces a tab's width is anyone's guess, so only a file of tabs alone is forgiven.
      if (!SPACE_INDENT.matcher(tidy).find()) {
        tidy = TAB_INDENT.matcher(tidy).replaceAll(tabs -> "  ".repeat(tabs.group().length()));
      }
    }
    return tidy;
  }

  /** Reports a value that a {@code #} has turned, in whole or part, into a comment. */
  static void checkComment(Node.Scalar key, Node value, Diagnostics diagnostics) {
    if (!(value instanceof Node.Scalar scalar) || scalar.quoted()) {
      return;
    }
    boolean isText = TEXT_KEYS.contains(key.value());
    if (!isText && !scalar.value().isEmpty()) {
      return;
    }
    String line = scalar.at().source().line(scalar.at().line());
    int column = scalar.at().column() - 1 + (int) scalar.value().codePoints().count();
    if (line.indexOf('#') < 0 || column >= line.codePointCount(0, line.length())) {
      return;
    }
    String rest = line.substring(line.offsetByCodePoints(0, column));
    Location at = scalar.at().source().at(scalar.at().line(), column + rest.indexOf('#') + 1);
    Matcher colour = COLOUR.matcher(rest);
    if (scalar.value().isEmpty() && colour.matches()) {
      throw unquotedColour(at, colour.group(1));
    }
    // "text  # a remark" and "text # a remark" read as remarks; "we are #1" does not.
    if (isText && (CUT_TEXT.matcher(rest).matches() || rest.matches(" # \\d.*"))) {
      diagnostics.warning(
          "cut-by-comment",
          at,
          "YAML reads the rest of this line as a comment, so the text ends before the #",
          "put the text in quotes");
    }
  }

  private static InputException unquotedColour(Location at, String colour) {
    return InputException.of(
        "unquoted-color",
        at,
        "YAML reads " + colour + " as a comment",
        "put the colour in quotes: \"" + colour + "\"");
  }

  static InputException explain(MarkedYAMLException e, SourceText source) {
    String problem = e.getProblem();
    // For a thing left open, its start says more than the end of the file does.
    boolean leftOpen =
        problem.contains("end of stream")
            || problem.contains("<stream end>")
            || problem.contains("could not find expected");
    Mark mark = leftOpen && e.getContextMark() != null ? e.getContextMark() : e.getProblemMark();
    Location at = source.at(mark.getLine() + 1, mark.getColumn() + 1);
    String line = source.line(at.line());
    String context = String.valueOf(e.getContext());
    if (problem.contains("(TAB)")) {
      return syntax(at, "YAML does not allow a tab here", "indent with spaces");
    }
    if (problem.startsWith("mapping values are not allowed")) {
      return line.indexOf(": ") >= 0 && line.indexOf(": ") < at.column() - 1
          ? syntax(at, "a colon inside unquoted text starts a new key", "put the text in quotes")
          : syntax(
              at,
              "this key does not line up with the one above",
              "indent the keys of one item alike, and put a space after each colon");
    }
    if (context.contains("flow")) {
      return inBrackets(e, at, source);
    }
    if (problem.contains("could not find expected ':'")) {
      return syntax(
          at,
          "expected key: value",
          "put a colon and a space after the key, or indent the line if it continues the one above");
    }
    if (problem.contains("expected <block end>") || problem.contains("entries are not allowed")) {
      return line.substring(0, Math.min(line.length(), at.column() - 1)).isBlank()
          ? syntax(
              at,
              "this line's indentation matches nothing above it",
              "line it up with the item or key that it follows")
          : syntax(at, "unexpected text after the value", "put the whole text in quotes");
    }
    if (context.contains("quoted scalar") && leftOpen) {
      return syntax(at, "this quote is never closed", "close it");
    }
    return syntax(
        at,
        "broken YAML: " + problem,
        problem.contains("escape")
            ? "use single quotes around text with a backslash"
            : "put text that starts with a symbol in quotes");
  }

  private static InputException inBrackets(MarkedYAMLException e, Location at, SourceText source) {
    Mark opening = e.getContextMark();
    Location opened =
        opening == null ? at : source.at(opening.getLine() + 1, opening.getColumn() + 1);
    if (source.line(at.line()).contains("${")) {
      return syntax(
          at, "inside { } or [ ], ${name} ends the value early", "put the value in quotes");
    }
    return opened.line() < at.line() || at.equals(opened)
        ? syntax(
            opened,
            "this bracket is not closed where expected",
            "close it, and put a comma between its items")
        : syntax(
            at,
            "expected a comma or a closing bracket",
            "put a comma between items, and text that has : , ? [ ] { } in quotes");
  }

  /** Explains the faults that SnakeYAML gives no line for, such as a control character. */
  static InputException explain(YAMLException e, SourceText source) {
    String text = source.text();
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      if (!StreamReader.isPrintable(text.codePointAt(i))) {
        String character = String.format(Locale.ROOT, "U+%04X", text.codePointAt(i));
        return InputException.of(
            "not-text",
            source.at(i),
            "the control character " + character + " is not allowed",
            "remove it");
      }
    }
    return syntax(source.at(1, 1), "broken YAML: " + e.getMessage(), null);
  }

  private static InputException syntax(Location at, String message, @Nullable String fix) {
    return InputException.of("syntax", at, message, fix);
  }
}
