package dev.toonreel.story.layout;

import dev.toonreel.source.Limits;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import java.util.List;
import java.util.Optional;

/** Walks down a script's rows, knows what each starts with, and joins those of one paragraph. */
final class RowCursor {
  /** A line that was wrapped is longer. */
  private static final int SHORT_LINE = 40;

  final Layout layout;
  final Personas speakers;
  final Surroundings margins;
  private final List<ScriptRow> rows;
  private final Evidence evidence;
  private int next;

  RowCursor(List<ScriptRow> rows, Layout layout, Evidence evidence, Personas speakers) {
    this.rows = rows;
    this.layout = layout;
    this.evidence = evidence;
    this.speakers = speakers;
    this.margins = new Surroundings(rows, evidence, layout, speakers::isName);
  }

  boolean hasNext() {
    return next < rows.size();
  }

  boolean nextIs(Sort... sorts) {
    return hasNext() && peek().is(sorts);
  }

  /** Returns the index of the row that is yet to be read. */
  int next() {
    return next;
  }

  ScriptRow peek() {
    return rows.get(next);
  }

  ScriptRow take() {
    return rows.get(next++);
  }

  Likeness action(Span text) {
    return Tells.action(text, speakers::isName);
  }

  Optional<Prefix> speaker(int index) {
    return layout == Layout.PROSE ? Optional.empty() : evidence.speaker(index);
  }

  /** Finds a label that is a header: a known one, or one that stands where headers do. */
  Optional<Prefix> header(int index) {
    return evidence.labels(index).stream().filter(label -> isHeader(index, label)).findFirst();
  }

  private boolean isHeader(int index, Prefix label) {
    ScriptRow row = rows.get(index);
    Optional<Header> exact = HeaderWords.exact(label.name());
    if (row.isCaption()) {
      return false;
    } else if (row.is(Sort.HEADING)) {
      return exact
          .filter(
              header ->
                  label.isMarked()
                      ? header.isCue() || header == Header.ACTION
                      : header == Header.PLACE)
          .isPresent();
    } else if (label.isMarked()) {
      return exact.isPresent() || row.is(Sort.CELL) || isUnknownHeader(index, label.name());
    }
    return exact.isPresent()
        && ((label.form() == Form.DASH && (exact.get().isCue() || margins.isOutside(index)))
            || (label.isNameInCapitals()
                && (exact.get() == Header.PLACE
                    || (exact.get().isHeadline()
                        && index + 1 < rows.size()
                        && !rows.get(index + 1).opens()))));
  }

  private boolean isUnknownHeader(int index, Span name) {
    ScriptRow row = rows.get(index);
    boolean flows =
        layout == Layout.TRANSCRIPT
            || layout == Layout.PLAY
            || (index > 0 && row.is(Sort.TEXT) && row.indent() > rows.get(index - 1).indent());
    boolean inTalk = flows && !row.opens() && !margins.isOutside(index);
    return layout != Layout.PROSE
        && action(name) == Likeness.NONE
        && !Tells.talks(name)
        && (HeaderWords.like(name).isPresent() || (Tells.words(name).size() <= 3 && !inTalk));
  }

  /** Tells whether the next row has no speaker or header, and opens no scene. */
  boolean nextIsBare() {
    return speaker(next).isEmpty()
        && header(next).isEmpty()
        && HeaderWords.scene(peek().text()).isEmpty();
  }

  boolean nextIsCue() {
    return header(next)
        .flatMap(label -> HeaderWords.exact(label.name()))
        .filter(Header::isCue)
        .isPresent();
  }

  /** Tells whether the next row could go on with this paragraph. */
  boolean mayGoOn(ScriptRow above) {
    if (!nextIs(Sort.TEXT) || peek().opens() || peek().time().isPresent()) {
      return false;
    }
    // "one thing: …" in the middle of a sentence is no header.
    return nextIsBare()
        || (speaker(next).isEmpty()
            && Character.isLowerCase(peek().text().first())
            && !Tells.endsSentence(above.text())
            && (evidence.isPunctuated() || Tells.hangs(above.text()))
            && !nextIsCue());
  }

  /** Takes the next row into a text. What lies between the two is markup. */
  Span join(Span text) {
    Span more = take().text();
    if (text.isEmpty()) {
      return more;
    }
    text.page().erase(text.end(), more.start());
    return text.through(more);
  }

  Span paragraph(ScriptRow first) {
    return paragraph(first, true);
  }

  /**
   * Returns a row's text with the rows that go on with it; unless it {@code wraps}, only those that
   * must.
   */
  Span paragraph(ScriptRow first, boolean wraps) {
    Span text = first.text();
    for (ScriptRow above = first; mayGoOn(above); above = rows.get(next - 1)) {
      Span last = above.text();
      boolean open =
          text.startsWithAny("([*")
              && !text.opensWith(Tells.BRACKETED)
              && text.length() < Limits.DIRECTION_CHARACTERS;
      boolean unfinished =
          !Tells.endsSentence(last)
              && !last.endsWithAny(")]*")
              && !peek().text().startsWithAny("([*");
      boolean flows =
          layout == Layout.PROSE
              ? unfinished || ProseLayout.isInQuotes(text)
              : layout != Layout.LOOSE && unfinished && last.length() > SHORT_LINE;
      if (!(open
          || Tells.hangs(last)
          || (peek().indent() > first.indent() && unfinished)
          || (wraps && flows))) {
        break;
      }
      text = join(text);
    }
    return text;
  }
}
