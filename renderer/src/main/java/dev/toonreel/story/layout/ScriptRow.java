package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Screenplay.TimeStamp;
import dev.toonreel.story.screenplay.Span;
import java.util.Arrays;
import java.util.Optional;

/**
 * A line of a script, or a cell of a table, with its layout's markup taken off.
 *
 * @param name who says a {@code NAMED} row or is described by a {@code CAST} one, or the heading of
 *     a {@code CELL}'s column
 * @param indent the column in which its line starts
 * @param opens whether it starts a paragraph
 */
record ScriptRow(
    Sort sort, Span text, Span name, int indent, boolean opens, Optional<TimeStamp> time) {
  /** What the markup says that a row is. The first four may or may not hold a speech. */
  enum Sort {
    TEXT,
    ITEM,
    CELL,
    HEADING,
    NAMED,
    SCENE,
    ACTION,
    CENTRED,
    CAMERA,
    TRANSLATION,
    BULLET,
    CAST,
    RULE,
    NOTE
  }

  static ScriptRow of(Sort sort, Span text) {
    return new ScriptRow(sort, text, text.none(), 0, true, Optional.empty());
  }

  boolean is(Sort... sorts) {
    return Arrays.asList(sorts).contains(sort);
  }

  ScriptRow as(Sort other) {
    return as(other, text);
  }

  ScriptRow as(Sort other, Span words) {
    return new ScriptRow(other, words, name, indent, opens, time);
  }

  ScriptRow under(Sort other, Span label, Span words) {
    return new ScriptRow(other, words, label, indent, opens, time);
  }

  ScriptRow at(Optional<TimeStamp> stamp) {
    return new ScriptRow(sort, text, name, indent, opens, stamp);
  }

  ScriptRow opening(boolean paragraph) {
    return new ScriptRow(sort, text, name, indent, paragraph, time);
  }

  /** Tells whether it is a subtitle's, which has an end as well as a start. */
  boolean isCaption() {
    return time.filter(stamp -> stamp.end().isPresent()).isPresent();
  }

  boolean isStamped() {
    return time.isPresent() && !isCaption();
  }
}
