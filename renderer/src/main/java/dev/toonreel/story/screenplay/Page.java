package dev.toonreel.story.screenplay;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Variables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A script's text, and beside it its shape: the same text, character for character, as the grammar
 * sees it. There every kind of space is a space, wide punctuation is narrow, and {@code ${name}} is
 * a run of letters, so that no value can change the structure. A layout erases its markup here, and
 * every character keeps its place.
 */
public final class Page {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{[^{}\\n]++}");
  private static final String WIDE = "：（）［］【】，、；＃’‘";
  private static final String NARROW = ":()[][],,;#''";

  /** Marks that editors leave at the edges of lines: a byte order mark, direction marks. */
  private static final String INVISIBLE = "\ufeff\u200b\u200e\u200f";

  private final SourceText source;
  private final StringBuilder shape;
  private final BitSet markup = new BitSet();
  private final Map<Integer, Character> written = new HashMap<>();
  private final Variables variables;
  private final Diagnostics diagnostics;

  public Page(SourceText source, Variables variables, Diagnostics diagnostics) {
    this.source = source;
    this.variables = variables;
    this.diagnostics = diagnostics;
    char[] shaped = source.text().toCharArray();
    for (int i = 0; i < shaped.length; i++) {
      shaped[i] = shapeOf(shaped[i]);
    }
    Matcher placeholder = PLACEHOLDER.matcher(source.text());
    while (placeholder.find()) {
      Arrays.fill(shaped, placeholder.start(), placeholder.end(), 'X');
    }
    this.shape = new StringBuilder(shaped.length).append(shaped);
  }

  /** Returns the page as typed, for another layout to take its markup from. */
  public Page afresh() {
    return new Page(source, variables, diagnostics);
  }

  /** Makes markup of a stretch: the grammar sees spaces there, and the text has nothing. */
  public void erase(int from, int to) {
    for (int i = from; i < to; i++) {
      if (shape.charAt(i) != '\n') {
        mark(i, ' ');
      }
    }
  }

  /** Makes markup of a character that the grammar still needs to see, as this sign. */
  public void mark(int index, char sign) {
    shape.setCharAt(index, sign);
    markup.set(index);
  }

  /** Puts a character in the text and the shape, in the place of markup that stands for it. */
  public void write(int index, char character) {
    shape.setCharAt(index, character);
    written.put(index, character);
  }

  /** Changes a character of the text and the shape. */
  public void replace(int index, char character) {
    mark(index, character);
    write(index, character);
  }

  /** Returns a stretch as typed, without its markup. */
  String typed(int from, int to) {
    StringBuilder typed = new StringBuilder(to - from);
    for (int i = from; i < to; i++) {
      if (!markup.get(i)) {
        typed.append(source.text().charAt(i));
      } else if (written.containsKey(i)) {
        typed.append(written.get(i));
      }
    }
    return typed.toString();
  }

  public Span whole() {
    return new Span(this, 0, shape.length());
  }

  private static char shapeOf(char c) {
    if (c == '\n' || (c > ' ' && c <= '~')) {
      return c;
    }
    if (Character.isSpaceChar(c) || Character.isISOControl(c) || INVISIBLE.indexOf(c) >= 0) {
      return ' ';
    }
    return WIDE.indexOf(c) < 0 ? c : NARROW.charAt(WIDE.indexOf(c));
  }

  public SourceText source() {
    return source;
  }

  /** Returns a line, counted from 1, without the space at its ends; past the last, it is empty. */
  public Span line(int number) {
    int start = number > source.lineCount() ? shape.length() : source.offset(number);
    return new Span(this, start, start).between(start, start + source.line(number).length());
  }

  public CharSequence shape() {
    return shape;
  }

  /**
   * Fills the names in a piece of the script. If one has no value, that is reported and it stays.
   */
  String fill(String text, Span from) {
    if (!text.contains("${")) {
      return text;
    }
    try {
      return variables.fill(text, from.at());
    } catch (InputException e) {
      if (e.diagnostics().stream().anyMatch(fault -> fault.code().equals("limit"))) {
        throw e;
      }
      diagnostics.addAll(e.diagnostics());
      return text;
    }
  }
}
