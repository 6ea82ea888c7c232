package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay.Join;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Screenplay.Voicing;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a speaker's words, from its name to the last row that goes on with them. */
record SpeechRows(RowCursor rows, Wrapping wrapping) {
  private static final Pattern NEXT_SPEAKER =
      Pattern.compile(
          "(?<=[.!?\"”)\\]] )(?<!"
              + Span.SHORTENED
              + " ) *+(?=\\p{Lu})(?=(?:"
              + Span.SHORTENED
              + "|[^.:!?\\n]){1,40}+:)");

  List<Speech> read(ScriptRow row, Prefix label) {
    Span text = label.rest();
    boolean block = text.isEmpty() || isOnlyManner(text);
    for (ScriptRow above = row; rows.nextIs(Sort.TEXT, Sort.ITEM); ) {
      ScriptRow below = rows.peek();
      if ((block && isWaiting(label, text))
          ? !nextHasWords()
          : !nextGoesOn(row, text, above, block)) {
        break;
      }
      text = rows.join(text);
      above = below;
    }
    List<Speech> speeches = split(row, label, text);
    if (text.endsWithAny(":") && row.is(Sort.TEXT, Sort.NAMED)) {
      // A list that a speech leads in to is read out.
      List<Persona> who = speeches.get(speeches.size() - 1).who();
      while (rows.nextIs(Sort.ITEM) && rows.speaker(rows.next()).isEmpty() && !rows.nextIsCue()) {
        speeches.add(Speech.of(who, List.of(), rows.paragraph(rows.take())));
      }
    }
    return speeches;
  }

  private static boolean isOnlyManner(Span text) {
    return text.is(Tells.BRACKETS) && !Tells.talks(text);
  }

  /** Tells whether the words are still to come, after a name and its brackets. */
  private boolean isWaiting(Prefix label, Span text) {
    ScriptRow below = rows.peek();
    return text.isEmpty()
        || (isOnlyManner(text)
            && (label.rest().isEmpty()
                || Tells.isQuoted(below.text())
                || (!below.opens() && rows.action(below.text()) == Likeness.NONE)));
  }

  private boolean nextHasWords() {
    ScriptRow below = rows.peek();
    boolean anothers =
        rows.speaker(rows.next())
            .filter(other -> other.isMarked() || below.opens() || Tells.isCapitals(other.name()))
            .isPresent();
    return !anothers
        && (rows.nextIsBare()
            || (!below.opens() && !rows.nextIsCue() && HeaderWords.scene(below.text()).isEmpty()));
  }

  private boolean nextGoesOn(ScriptRow first, Span text, ScriptRow above, boolean block) {
    ScriptRow below = rows.peek();
    // A screenplay's speech lasts until an empty line, whatever its lines start with.
    boolean inBlock =
        block
            && first.opens()
            && rows.layout == Layout.SCREENPLAY
            && !below.opens()
            && rows.speaker(rows.next()).isEmpty()
            && !HeaderWords.isSlugLine(below.text());
    return (inBlock || rows.mayGoOn(above))
        && wrapping.carriesOn(first, text, above, below, block)
        && !rows.margins.ends(rows.next());
  }

  /** Several speeches may share a line. */
  private List<Speech> split(ScriptRow row, Prefix label, Span text) {
    Join join =
        row.text().endsWithAny("^") || row.name().endsWithAny("^") ? Join.OVERLAPS : Join.NEW;
    List<Span> parts = text.isEmpty() ? List.of(text) : text.split(NEXT_SPEAKER);
    List<Speech> speeches = new ArrayList<>();
    speeches.add(
        new Speech(
            rows.speakers.of(label),
            label.brackets(),
            parts.get(0),
            Voicing.SEEN,
            join,
            row.time()));
    for (Span part : parts.subList(1, parts.size())) {
      Optional<Prefix> other =
          Prefix.read(Form.COLON, part).filter(each -> rows.speakers.isName(each.key()));
      if (other.isPresent()) {
        speeches.add(
            Speech.of(rows.speakers.of(other.get()), other.get().brackets(), other.get().rest()));
      } else {
        Speech before = speeches.remove(speeches.size() - 1);
        speeches.add(before.saying(before.brackets(), before.text().through(part)));
      }
    }
    return speeches;
  }
}
