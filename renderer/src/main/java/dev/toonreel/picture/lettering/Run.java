package dev.toonreel.picture.lettering;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;

/**
 * A stretch of a paragraph in one font and one direction.
 *
 * @param level the bidi embedding level; an odd one runs right to left
 */
record Run(int start, int end, Typeface typeface, int level) {
  static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

  /** Returns its glyphs from left to right, joined and kerned, {@link Typeface#EM} large. */
  GlyphVector shape(String paragraph) {
    char[] text = paragraph.substring(start, end).toCharArray();
    int direction = level % 2 == 0 ? Font.LAYOUT_LEFT_TO_RIGHT : Font.LAYOUT_RIGHT_TO_LEFT;
    return typeface.font().layoutGlyphVector(UNHINTED, text, 0, text.length, direction);
  }

  Run within(int from, int to) {
    return new Run(Math.max(start, from), Math.min(end, to), typeface, level);
  }
}
