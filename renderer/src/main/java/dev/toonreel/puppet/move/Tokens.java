package dev.toonreel.puppet.move;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words, numbers and signs of one line or one expression, and a reader's place among them. */
final class Tokens {
  static final String NUMBER = "(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d{1,3})?";
  static final String WORD = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+";

  private static final Pattern TOKEN =
      Pattern.compile("(" + NUMBER + ")|(" + WORD + ")|[<>=!]=|[^ ]", Pattern.DOTALL);
  private static final String SPACES = "\t\n\013\f\r\u200b\ufeff";
  private static final String MINUSES = "\u2010\u2011\u2012\u2013\u2014\u2212";
  private static final String DOTS = "\u2022\u2027\u2219\u22c5\u30fb";

  enum Kind {
    NUMBER,
    WORD,
    SIGN,
    END
  }

  /** A token, with its text in lower case, and its place as indexes into the line. */
  record Token(Kind kind, String text, int start, int end) {
    boolean is(String expected) {
      return text.equals(expected);
    }

    boolean isSeparator() {
      return is(",") || is("·");
    }

    boolean isPlusOrMinus() {
      return is("+") || is("-");
    }
  }

  private final String text;
  private final Location origin;
  private final List<Token> tokens = new ArrayList<>();
  private int position;
  private @Nullable String usage;

  Tokens(String typed, Location origin) {
    this.text = tidy(typed);
    this.origin = origin;
    for (Matcher found = TOKEN.matcher(text); found.find(); ) {
      Kind kind = found.start(1) >= 0 ? Kind.NUMBER : found.start(2) >= 0 ? Kind.WORD : Kind.SIGN;
      tokens.add(
          new Token(kind, found.group().toLowerCase(Locale.ROOT), found.start(), found.end()));
    }
    int end = text.stripTrailing().length();
    tokens.add(new Token(Kind.END, "", end, end));
  }

  /** Undoes what word processors do to a line, one character for one, so that columns stay true. */
  static String tidy(String typed) {
    char[] line = typed.toCharArray();
    for (int i = 0; i < line.length; i++) {
      if (line[i] < ' ' || line[i] > '~') {
        line[i] = plain(line[i]);
      }
    }
    return new String(line);
  }

  private static char plain(char c) {
    if (Character.isSpaceChar(c) || SPACES.indexOf(c) >= 0) {
      return ' ';
    }
    if (MINUSES.indexOf(c) >= 0) {
      return '-';
    }
    return DOTS.indexOf(c) >= 0 ? '·' : c;
  }

  /** Sets the right usage, which is the fix of any later syntax error. */
  void usage(String example) {
    usage = "write it like this: " + example;
  }

  int position() {
    return position;
  }

  void seek(int index) {
    position = index;
  }

  /** Returns the index of the end token. */
  int size() {
    return tokens.size() - 1;
  }

  /** Returns a token; past the last, the end token. */
  Token get(int index) {
    return tokens.get(Math.min(index, size()));
  }

  Token peek() {
    return get(position);
  }

  Token next() {
    return get(position++);
  }

  boolean atEnd() {
    return position >= size();
  }

  /** Steps over the next token if it is this one. */
  boolean skip(String expected) {
    boolean found = peek().is(expected);
    position += found ? 1 : 0;
    return found;
  }

  void expect(String... expected) {
    for (String each : expected) {
      if (!skip(each)) {
        throw expected(Names.quoted(each));
      }
    }
  }

  void expectEnd() {
    if (!atEnd()) {
      throw expected("nothing more");
    }
  }

  /** Reads one of some words; {@code kind} names it in the error. */
  String oneOf(String kind, List<String> known) {
    if (peek().kind() != Kind.WORD) {
      throw expected("one of " + String.join(", ", known));
    }
    if (!known.contains(peek().text())) {
      throw InputException.unknown(kind, typed(position, position + 1), known, here());
    }
    return next().text();
  }

  <E extends Enum<E>> E oneOf(String kind, Class<E> type) {
    List<String> known = Stream.of(type.getEnumConstants()).map(Printer::word).toList();
    return type.getEnumConstants()[known.indexOf(oneOf(kind, known))];
  }

  /** Returns the text of the tokens from one index up to another, in its own case and spacing. */
  String typed(int from, int to) {
    return from >= to ? "" : text.substring(get(from).start(), get(to - 1).end());
  }

  /** Tells whether no space stands between a token and the one before it. */
  boolean touchesPrevious(int index) {
    return index > 0 && get(index - 1).end() == get(index).start();
  }

  Location at(int index) {
    return origin.shifted(text.codePointCount(0, get(index).start()));
  }

  Location here() {
    return at(position);
  }

  InputException expected(String wanted) {
    String found = atEnd() ? "nothing" : Names.quoted(typed(position, position + 1));
    return error("expected " + wanted + ", found " + found);
  }

  /** Returns a syntax error at the next token. */
  InputException error(String message) {
    boolean decimalComma = isDecimalComma(position) || isDecimalComma(position - 1);
    return InputException.of(
        "syntax", here(), message, decimalComma ? "write decimals with a point, as in 0.5" : usage);
  }

  private boolean isDecimalComma(int index) {
    return index > 0
        && get(index).is(",")
        && get(index - 1).kind() == Kind.NUMBER
        && get(index + 1).kind() == Kind.NUMBER
        && touchesPrevious(index + 1);
  }
}
