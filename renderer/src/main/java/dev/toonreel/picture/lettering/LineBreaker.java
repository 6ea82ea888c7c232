package dev.toonreel.picture.lettering;

import java.lang.Character.UnicodeScript;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;

/** Wraps one paragraph to any width. Widths are in ems. */
final class LineBreaker {
  /** Halvings in the search for even lines: enough to come within a hundredth of an em. */
  private static final int HALVINGS = 13;

  private final Paragraph paragraph;
  private final String text;
  private final double[] reach;
  private final BitSet graphemeEnds = new BitSet();
  private final BitSet wordEnds = new BitSet();
  private double widestWord;

  LineBreaker(Paragraph paragraph) {
    this.paragraph = paragraph;
    text = paragraph.text();
    reach = paragraph.measure();
    for (Matcher grapheme = Characters.GRAPHEME.matcher(text); grapheme.find(); ) {
      graphemeEnds.set(grapheme.end());
    }
    // Thai has no spaces; only its own locale brings the dictionary.
    boolean thai = text.chars().anyMatch(c -> Characters.script(c) == UnicodeScript.THAI);
    BreakIterator breaks =
        BreakIterator.getLineInstance(thai ? Locale.forLanguageTag("th") : Locale.ROOT);
    breaks.setText(text);
    int start = 0;
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      if (graphemeEnds.get(end) && !insideKoreanWord(end)) {
        wordEnds.set(end);
        widestWord = Math.max(widestWord, line(start, end).width());
        start = end;
      }
    }
  }

  double length() {
    return reach[text.length()];
  }

  double widestWord() {
    return widestWord;
  }

  /** Returns as few lines as fit a width, made as even as they can be. */
  List<SetLine> wrap(double width) {
    List<SetLine> lines = fill(width);
    double narrow = widestWord <= width ? widestWord : 0;
    double wide = width;
    for (int i = 0; i < HALVINGS && lines.size() > 1; i++) {
      double middle = (narrow + wide) / 2;
      List<SetLine> tried = fill(middle, width);
      if (tried.size() > lines.size() || tried.stream().anyMatch(line -> line.width() > middle)) {
        narrow = middle;
      } else {
        wide = middle;
        lines = tried;
      }
    }
    return lines;
  }

  private List<SetLine> fill(double width) {
    return fill(width, width);
  }

  /** Fills each line in turn, and breaks only the words that are wider than {@code longestWord}. */
  private List<SetLine> fill(double width, double longestWord) {
    List<SetLine> lines = new ArrayList<>();
    int start = 0;
    do {
      int end = lineEnd(start, width, longestWord);
      lines.add(line(start, end));
      start = end;
      while (start < text.length() && text.charAt(start) == ' ' && graphemeEnds.get(start + 1)) {
        start++;
      }
    } while (start < text.length());
    return lines;
  }

  private int lineEnd(int start, double width, double longestWord) {
    int end = lastWithin(wordEnds, start, width);
    if (end > start || text.isEmpty()) {
      return end;
    }
    int wordEnd = wordEnds.nextSetBit(start + 1);
    boolean whole = start == 0 || wordEnds.get(start);
    if (whole && line(start, wordEnd).width() <= longestWord) {
      return wordEnd;
    }
    return Math.max(lastWithin(graphemeEnds, start, width), graphemeEnds.nextSetBit(start + 1));
  }

  private int lastWithin(BitSet ends, int start, double width) {
    int last = start;
    for (int end = ends.nextSetBit(start + 1);
        end >= 0 && reach[trimmed(start, end)] - reach[start] <= width;
        end = ends.nextSetBit(end + 1)) {
      last = end;
    }
    return last;
  }

  private SetLine line(int start, int end) {
    int last = trimmed(start, end);
    return new SetLine(paragraph, start, last, reach[last] - reach[start]);
  }

  private int trimmed(int start, int end) {
    int last = end;
    while (last > start && Character.isWhitespace(text.charAt(last - 1))) {
      last--;
    }
    return last;
  }

  /** Korean may break between any two syllables, but reads better when it breaks at spaces. */
  private boolean insideKoreanWord(int offset) {
    return offset < text.length()
        && Characters.script(text.charAt(offset - 1)) == UnicodeScript.HANGUL
        && Characters.script(text.charAt(offset)) == UnicodeScript.HANGUL;
  }
}
