package dev.toonreel.story.layout;

import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Join;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Screenplay.Voicing;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a paragraph with no label: a remark, a direction, a told story, or more of a speech. */
final class BareRows {
  private static final Pattern QUOTE = Pattern.compile("[" + Tells.OPENING_QUOTES + "']");

  private final RowCursor rows;
  private final Layout layout;
  private final Personas speakers;
  private final Surroundings margins;
  private final ProseLayout prose;

  /** Whether this writer puts what happens in brackets or italics, so that what is bare is said. */
  private final boolean marksDirections;

  BareRows(RowCursor rows, ProseLayout prose, List<ScriptRow> all) {
    this.rows = rows;
    this.layout = rows.layout;
    this.speakers = rows.speakers;
    this.margins = rows.margins;
    this.prose = prose;
    List<Span> sample =
        all.stream().limit(200).filter(row -> row.is(Sort.TEXT)).map(ScriptRow::text).toList();
    marksDirections =
        sample.stream()
                    .filter(
                        text ->
                            text.is(Tells.BRACKETS)
                                && (layout != Layout.SCREENPLAY || text.startsWithAny("[")))
                    .count()
                > (layout == Layout.PLAY ? 0 : 1)
            && sample.stream().noneMatch(HeaderWords::isSlugLine)
            && IntStream.range(0, Math.min(all.size(), 200))
                .filter(i -> all.get(i).is(Sort.TEXT) && rows.speaker(i).isEmpty())
                .mapToObj(i -> all.get(i).text())
                .noneMatch(
                    text -> !text.startsWithAny("([*") && rows.action(text) == Likeness.STRONG);
  }

  List<Element> read(int index, ScriptRow row, boolean afterSpeech) {
    Span text = row.text();
    Likeness action = rows.action(text.is(Tells.BRACKETED) ? Tells.inside(text) : text);
    boolean bracketed =
        text.is(Tells.BRACKETS) || (text.startsWithAny("([") && !text.opensWith(Tells.BRACKETED));
    boolean timed =
        layout == Layout.TRANSCRIPT
            && (row.isCaption()
                || (row.isStamped()
                    && ((action == Likeness.NONE && !isMarker(text)) || Tells.talks(text))));
    if (!timed && margins.isRemark(index, action)) {
      return List.of(new Note(rows.paragraph(row)));
    } else if (bracketed
        || (Tells.isCue(text) && !timed && (layout != Layout.PROSE || Tells.isCapitals(text)))) {
      return List.of(new Direction(rows.paragraph(row)));
    } else if (layout == Layout.PROSE) {
      return prose.read(rows.paragraph(row), true);
    } else if (timed) {
      return List.of(
          new Speech(
              List.of(unnamed(row)),
              List.of(),
              rows.paragraph(row),
              Voicing.SEEN,
              Join.NEW,
              row.time()));
    } else if (resumes(row, action)) {
      return List.of(
          Speech.of(List.of(speakers.latest(0).orElseThrow()), List.of(), rows.paragraph(row)));
    } else if (layout == Layout.SCREENPLAY) {
      return List.of(new Direction(rows.paragraph(row)));
    } else if (text.has(QUOTE) && prose.speaks(text)) {
      return prose.read(rows.paragraph(row), false);
    }
    boolean addressed =
        action == Likeness.NONE && Tells.talks(text) && Tells.words(text).size() > 3;
    Optional<Persona> last = speakers.latest(0);
    if (last.isPresent()
        && (isMoreSpeech(index, text, action, addressed, afterSpeech)
            || (afterSpeech && tellsOn(row, action, last.get())))) {
      return List.of(Speech.of(List.of(last.get()), List.of(), rows.paragraph(row)));
    }
    boolean remark = addressed && margins.isAfter(index) && row.opens();
    return List.of(remark ? new Note(rows.paragraph(row)) : new Direction(rows.paragraph(row)));
  }

  /** A transcript marks AD BREAK and its kin in capitals, with no stop. */
  private static boolean isMarker(Span text) {
    return Tells.isCapitals(text) && !Tells.endsSentence(text) && Tells.words(text).size() <= 3;
  }

  /** In a printed play, a speech goes on under a direction that broke it. */
  private boolean resumes(ScriptRow row, Likeness action) {
    return (layout == Layout.PLAY || layout == Layout.SCREENPLAY)
        && marksDirections
        && !row.opens()
        && action != Likeness.STRONG
        && speakers.latest(0).isPresent();
  }

  /** A caption with no name is the last speaker's, or after a dash the other's. */
  private Persona unnamed(ScriptRow row) {
    String stranger = "Speaker " + (speakers.latest(0).isPresent() ? 2 : 1);
    Persona who =
        speakers
            .latest(row.is(Sort.ITEM) ? 1 : 0)
            .orElseGet(() -> speakers.company.add(stranger, row.text().at()));
    speakers.hear(who);
    return who;
  }

  /** A narrator's next sentence may have a line of its own. */
  private boolean tellsOn(ScriptRow row, Likeness action, Persona last) {
    return marksDirections
        && !row.opens()
        && action == Likeness.NONE
        && Tells.endsSentence(row.text())
        && Tells.words(row.text()).size() > 3
        && speakers.company.narrates(last);
  }

  private boolean isMoreSpeech(
      int index, Span text, Likeness action, boolean addressed, boolean afterSpeech) {
    boolean quoted =
        Tells.isQuoted(text) && text.endsWithAny(Tells.CLOSING_QUOTES) && !Tells.isCapitals(text);
    boolean sentence = Tells.endsSentence(text) || text.endsWithAny(":");
    boolean flows =
        layout == Layout.TRANSCRIPT
            ? action != Likeness.STRONG
            : layout == Layout.MARKDOWN && marksDirections && action == Likeness.NONE;
    return quoted
        || ((addressed
                || (flows && layout == Layout.MARKDOWN && sentence && Tells.words(text).size() > 3))
            && !margins.isAfter(index))
        || (afterSpeech && sentence && (flows || (addressed && layout != Layout.LOOSE)));
  }
}
