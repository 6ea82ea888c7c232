package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import java.util.function.Predicate;

/** Tells a line that carries on the one above from a bare line of action. */
record Wrapping(Layout layout, boolean punctuated, Predicate<String> isName) {
  /** An editor that wraps lines leaves few that are shorter. */
  private static final int FULL_LINE = 55;

  /**
   * Tells whether a row without a label goes on with a speech.
   *
   * @param first the row of the speaker's name
   * @param said the speech so far
   * @param block whether the name has its line to itself
   */
  boolean carriesOn(ScriptRow first, Span said, ScriptRow above, ScriptRow row, boolean block) {
    Span text = row.text();
    Span last = above.text();
    boolean ended = Tells.endsSentence(last) && !last.shape().endsWith("...");
    Likeness action = Tells.action(text, isName);
    if (text.is(Tells.BRACKETS) || text.startsWithAny("[")) {
      return (block
              && (text.startsWithAny("(")
                  || (layout != Layout.LOOSE
                      && text.startsWithAny("*")
                      && action == Likeness.NONE)))
          || isOpen(said, '[', ']')
          || (!text.is(Tells.BRACKETS) && action == Likeness.NONE && layout == Layout.PLAY);
    } else if (isOpen(said, '(', ')') || (isOpen(said, '[', ']') && text.shape().contains("]"))) {
      return true;
    } else if (Tells.isQuoted(said) && !block) {
      return (!said.before(Tells.BRACKETS).endsWithAny(Tells.CLOSING_QUOTES)
              && !said.endsWithAny(Tells.CLOSING_QUOTES + ")*]"))
          || (text.startsWithAny(Tells.OPENING_QUOTES) && text.endsWithAny(Tells.CLOSING_QUOTES));
    } else if (ended
        && Tells.isCue(text)
        && !Tells.talks(text)
        && (!block || !first.opens() || layout != Layout.SCREENPLAY)) {
      return false;
    } else if (block && above.indent() > row.indent() + 3 && !last.is(Tells.BRACKETS)) {
      return false;
    } else if (block ? first.opens() && layout != Layout.LOOSE : row.indent() > first.indent()) {
      return true;
    } else if (action == Likeness.STRONG) {
      return (!ended && (punctuated || (Tells.hangs(last) && last.length() >= FULL_LINE)))
          || (ended && layout == Layout.TRANSCRIPT);
    }
    boolean full = last.length() >= FULL_LINE || last.shape().endsWith("...");
    boolean flowing = layout == Layout.PLAY || layout == Layout.TRANSCRIPT;
    if (action == Likeness.SOME) {
      return flowing || Tells.hangs(last) || (!ended && punctuated);
    }
    return flowing
        || block
        || Tells.hangs(last)
        || (Tells.talks(text) && (Tells.words(text).size() > 1 || !Tells.isCapitals(text)))
        || (!ended && !last.endsWithAny(")]*") && (punctuated || full));
  }

  /** Tells whether the plain layout would be plainly wrong to carry on with a row. */
  boolean breaks(ScriptRow above, ScriptRow row) {
    Span text = row.text();
    boolean ended = Tells.endsSentence(above.text());
    Likeness action = Tells.action(text, isName);
    return (text.is(Tells.BRACKETS)
            && text.startsWithAny("*")
            && !Tells.talks(text)
            && Tells.words(text).size() > 1)
        || (row.indent() <= above.indent()
            && above.indent() == 0
            && !above.text().endsWithAny(":")
            && (ended
                ? !carriesOn(above, above.text(), above, row, false)
                : action == Likeness.STRONG
                    && !Tells.hangs(above.text())
                    && !Tells.endsSentence(text)
                    && !punctuated));
  }

  private static boolean isOpen(Span said, char opening, char closing) {
    String end = said.from(Math.max(said.start(), said.end() - 400)).shape();
    return end.lastIndexOf(opening) > end.lastIndexOf(closing);
  }
}
