package dev.toonreel.stage.graphics;

import java.text.BreakIterator;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where one text may be broken, and how much each break would trip a reader. Widths are in columns,
 * of which a Chinese character takes two.
 */
final class Phrasing {
  private static final Set<String> JOINING =
      words(
          "and but or nor so because although though while when whenever if unless until then which who whose where that since whether y pero porque cuando que et mais ou quand parce und aber oder weil wenn dass mas quando");
  private static final Set<String> RELATING =
      words(
          "about after against at before behind between by during for from in inside into like near of on onto over through to under with without con de en para por sin avec dans pour sans sur auf bei für mit nach von zu com em");
  private static final Set<String> LEADING =
      words(
          "a an the my your his its our their every each very not i el la los las un una le les une des du der die das ein eine o os um uma mr. mrs. ms. dr. prof. st. e.g. i.e. vs.");
  private static final Pattern SENTENCE = Pattern.compile(".*[.!?…。！？؟।][\"'”’»」』)]*");
  private static final Pattern CLAUSE = Pattern.compile(".*[,;:—–、，；：،][\"'”’»」』)]*");

  private final String text;

  /** Offsets, from 0 to the text's length. */
  private final int[] breaks;

  private final int[] reach;

  /** Finds the breaks; a word that is wider than some columns gets more. */
  Phrasing(String text, int columns) {
    this.text = text;
    reach = new int[text.length() + 1];
    for (int i = 0; i < text.length(); i++) {
      reach[i + 1] = reach[i] + columns(text, i);
    }
    boolean thai =
        text.chars().anyMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.THAI);
    BreakIterator words =
        BreakIterator.getLineInstance(thai ? Locale.forLanguageTag("th") : Locale.ROOT);
    words.setText(text);
    IntStream.Builder found = IntStream.builder().add(0);
    Matcher grapheme = Pattern.compile("\\X").matcher(text);
    int last = 0;
    int next = words.next();
    while (grapheme.find()) {
      if (grapheme.start() > last
          && reach[grapheme.end()] - reach[last] > columns
          && !grapheme.group().isBlank()) {
        last = grapheme.start();
        found.add(last);
      }
      while (next != BreakIterator.DONE && next < grapheme.end()) {
        next = words.next();
      }
      if (grapheme.end() == text.length() || (next == grapheme.end() && mayEndLine(last, next))) {
        last = grapheme.end();
        found.add(last);
      }
    }
    breaks = found.build().toArray();
  }

  /** Space stays with the word before it, and Korean reads better when it breaks only at spaces. */
  private boolean mayEndLine(int from, int offset) {
    return !Character.isWhitespace(text.charAt(offset))
        && !text.substring(from, offset).isBlank()
        && !(isHangul(offset - 1) && isHangul(offset));
  }

  private boolean isHangul(int offset) {
    return Character.UnicodeScript.of(text.charAt(offset)) == Character.UnicodeScript.HANGUL;
  }

  private static Set<String> words(String spaced) {
    return Set.of(spaced.split(" ", -1));
  }

  static int columns(String text) {
    return IntStream.range(0, text.length()).map(i -> columns(text, i)).sum();
  }

  /** An emoji is two chars, and so two columns. */
  private static int columns(String text, int offset) {
    char c = text.charAt(offset);
    return (c >= 0x2e80 && c < 0xd7a4) || (c >= 0xff00 && c <= 0xff60) ? 2 : 1;
  }

  /** Returns the index of the break at the text's end. */
  int last() {
    return breaks.length - 1;
  }

  int offset(int index) {
    return breaks[index];
  }

  String between(int from, int to) {
    return text.substring(breaks[from], breaks[to]).strip();
  }

  int width(int from, int to) {
    int end = breaks[to];
    while (end > breaks[from] && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    return reach[end] - reach[breaks[from]];
  }

  /** Tells whether the writer started a new line at a break. */
  boolean isTyped(int index) {
    return index > 0
        && text.substring(breaks[index - 1], breaks[index]).stripLeading().contains("\n");
  }

  /** Returns 0 at the end of a sentence, and up to 12 between words that belong together. */
  double cost(int index) {
    if (index == last() || isTyped(index)) {
      return 0;
    }
    String before = between(index - 1, index).toLowerCase(Locale.ROOT);
    String after = between(index, index + 1).toLowerCase(Locale.ROOT);
    if (LEADING.contains(before)
        || RELATING.contains(before)
        || JOINING.contains(before)
        || before.endsWith("-")) {
      return 12;
    }
    if (SENTENCE.matcher(before).matches()) {
      return 0;
    }
    return CLAUSE.matcher(before).matches()
        ? 2
        : JOINING.contains(after)
            ? 3
            : RELATING.contains(after) ? 4.5 : LEADING.contains(after) ? 6 : 7.5;
  }
}
