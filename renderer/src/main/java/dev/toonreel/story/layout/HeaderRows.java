package dev.toonreel.story.layout;

import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Heading;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a header with its value, which may stand below it or be a list. */
record HeaderRows(RowCursor rows, ProseLayout prose) {
  private static final Set<String> SHOWN = Words.row("labels", "shown");
  private static final int LONGEST_SHOWN = 16;

  List<Element> read(ScriptRow row, Prefix label) {
    if (label.key().equals("pov") && Tells.talks(label.rest())) {
      // "POV: you are late" is a short video's premise, which is shown whole.
      return List.of(new Cue(Header.BANNER, label.name(), row.text()));
    }
    if (isShown(label)) {
      // A step keeps its number, and a "Don't" its meaning.
      return List.of(
          new Cue(
              label.key().matches("call to action|cta") ? Header.END_CARD : Header.BANNER,
              label.name(),
              label.key().matches(".*\\d|do|don't|myth|fact|did you know")
                  ? row.text()
                  : label.rest()));
    }
    // A sentence among the speeches is staged or warned of, and not lost among the notes.
    boolean begun = rows.margins.hasBegun(rows.next() - 1);
    boolean acts = begun && rows.action(label.rest()) == Tells.Likeness.STRONG;
    boolean happens =
        acts
            || (begun
                && !rows.margins.isAfter(rows.next() - 1)
                && Tells.endsSentence(label.rest()));
    Header header =
        HeaderWords.like(label.name())
            .filter(known -> known.isCue() || !(acts && row.is(Sort.ITEM)))
            .orElse(happens ? Header.ACTION : Header.NOTE);
    if (!header.isCue()
        && header != Header.NOTE
        && rows.layout != Layout.PROSE
        && prose.speaks(label.rest())) {
      return prose.read(label.rest(), false);
    }
    boolean told = rows.layout == Layout.PROSE && isStoryText(label);
    boolean below = label.rest().isEmpty() && header != Header.AUDIO;
    List<Span> values = new ArrayList<>();
    if (!label.rest().isEmpty()) {
      boolean wraps = told || header == Header.NOTE || header == Header.ACTION;
      values.add(rows.paragraph(row.as(row.sort(), label.rest()), wraps));
    } else if (below && rows.nextIs(Sort.TEXT) && rows.nextIsBare()) {
      values.add(rows.paragraph(rows.take()));
    }
    while (below && rows.nextIs(Sort.ITEM) && rows.nextIsBare()) {
      values.add(rows.take().text());
    }
    if (values.isEmpty() || header == Header.NOTE) {
      return List.of(
          new Note(
              values.isEmpty() ? row.text() : row.text().through(values.get(values.size() - 1))));
    }
    return values.stream()
        .flatMap(
            value ->
                told
                    ? prose.read(value, true).stream()
                    : Stream.of(value(row, label, header, value)))
        .toList();
  }

  /** A moral or a call to action is shown, unless it stands among the remarks round the script. */
  private boolean isShown(Prefix label) {
    return SHOWN.contains(Words.bare(label.key()).replaceFirst(" #?\\d+$", ""))
        && rows.layout != Layout.PROSE
        && rows.margins.hasBegun(rows.next() - 1)
        && !label.rest().isEmpty()
        && !label.rest().is(Tells.BRACKETS)
        && Tells.words(label.rest()).size() <= LONGEST_SHOWN;
  }

  /** Tells whether a header only leads in to a story's words, as a picture book's "Text:" does. */
  static boolean isStoryText(Prefix label) {
    return label.key().equals("text")
        && Tells.endsSentence(label.rest())
        && !label.rest().is(Tells.BRACKETS);
  }

  private Element value(ScriptRow row, Prefix label, Header header, Span value) {
    return switch (header) {
      case PLACE -> {
        rows.margins.openScene();
        // A table's "Scene" column often tells what happens.
        yield row.is(Sort.CELL) && Tells.endsSentence(value)
            ? new Direction(value)
            : new Heading(value, !label.key().equals("scene") || row.is(Sort.TEXT));
      }
      case TITLE ->
          new Cue(
              rows.margins.hasBegun(rows.next() - 1) ? Header.BANNER : header, label.name(), value);
      case ACTION -> new Direction(value);
      case AUDIO, PART -> heard(row, label, header, value);
      default -> new Cue(header, label.name(), value);
    };
  }

  /** What stands under Audio, or Hook, is a narrator's words, a sound or a remark. */
  private Element heard(ScriptRow row, Prefix label, Header header, Span value) {
    boolean told = rows.layout == Layout.PROSE;
    boolean sentence = (Tells.endsSentence(value) || Tells.talks(value)) && !Cues.isOfMusic(value);
    boolean spoken =
        !value.is(Tells.BRACKETS)
            && (Tells.isQuoted(value) || ((row.is(Sort.CELL) || told) && sentence));
    boolean known = row.is(Sort.CELL) || HeaderWords.exact(label.name()).isPresent();
    if (spoken && known && (header == Header.AUDIO || told)) {
      return Speech.of(List.of(rows.speakers.narrator(value.at())), List.of(), value);
    } else if ((header == Header.PART && !value.is(Tells.BRACKETS)) || (spoken && !known)) {
      return new Note(row.text().through(value));
    }
    Span words = value.is(Tells.BRACKETED) ? Tells.inside(value) : value;
    return label.key().contains("audio") && Cues.header(words).isEmpty()
        ? new Cue(Cues.isOfMusic(words) ? Header.MUSIC : Header.SOUND, label.name(), words)
        : new Direction(value);
  }
}
