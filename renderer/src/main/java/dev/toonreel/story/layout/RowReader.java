package dev.toonreel.story.layout;

import dev.toonreel.source.Limits;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Heading;
import dev.toonreel.story.screenplay.Screenplay.Join;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Screenplay.Voicing;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the rows of any layout but the plain one into a screenplay's elements. */
final class RowReader {
  private static final Pattern CONTAINER =
      Pattern.compile("(?i)(?:(?:the|full|video) )?(?:script|dialogue|transcript|storyboard)");
  private static final Pattern QUOTE = Pattern.compile("[" + Tells.OPENING_QUOTES + "‘]");
  private static final Pattern NEXT_SPEAKER =
      Pattern.compile(
          "(?<=[.!?\"”)\\]] )(?<!" + Span.SHORTENED + " ) *+(?=\\p{Lu}[^.:!?\\n]{0,40}+:)");

  private final List<ScriptRow> rows;
  private final Layout layout;
  private final Evidence evidence;
  private final Personas speakers;
  private final Surroundings margins;
  private final Wrapping wrapping;
  private final ProseLayout prose;
  private final List<Element> elements = new ArrayList<>();
  private int next;

  RowReader(List<ScriptRow> rows, Layout layout, Evidence evidence, Personas speakers) {
    this.rows = rows;
    this.layout = layout;
    this.evidence = evidence;
    this.speakers = speakers;
    this.prose = new ProseLayout(speakers, layout == Layout.PROSE ? rows : List.of());
    this.margins = new Surroundings(rows, evidence, layout, speakers::isName);
    this.wrapping = new Wrapping(layout, evidence.isPunctuated(), speakers::isName);
  }

  List<Element> elements() {
    while (next < rows.size()) {
      int index = next++;
      ScriptRow row = rows.get(index);
      Span text = row.text();
      Optional<Span> title = margins.title(index);
      if (title.isPresent()) {
        elements.add(new Cue(Header.TITLE, text, title.get()));
        continue;
      }
      switch (row.sort()) {
        case NOTE -> elements.add(new Note(text));
        case RULE -> margins.passes(index);
        case CAST -> {}
        case SCENE -> scene(new Heading(HeaderWords.trimmed(text), true));
        case CAMERA -> elements.add(new Cue(Header.CAMERA, text, text));
        case CENTRED -> elements.add(new Cue(Header.BANNER, text, text));
        case ACTION -> elements.add(new Direction(paragraph(row)));
        case TEXT, ITEM, CELL, HEADING, NAMED -> line(index, row);
      }
    }
    return elements;
  }

  private Optional<Prefix> speaker(int index) {
    return layout == Layout.PROSE ? Optional.empty() : evidence.speaker(index);
  }

  private void line(int index, ScriptRow row) {
    Optional<Heading> scene =
        row.is(Sort.NAMED, Sort.CELL) ? Optional.empty() : HeaderWords.scene(row.text());
    Optional<Prefix> speaker = speaker(index);
    Optional<Prefix> header = header(index);
    if (speaker.isPresent()) {
      speech(row, speaker.get());
    } else if (scene.isPresent()) {
      scene(scene.get());
    } else if (margins.ends(index)) {
      elements.add(
          row.text().shape().matches("(?i)the end.?")
              ? new Cue(Header.BANNER, row.text(), row.text())
              : new Note(row.text()));
    } else if (header.isPresent()) {
      header(row, header.get(), HeaderWords.like(header.get().name()).orElse(Header.NOTE));
    } else if (row.is(Sort.HEADING)) {
      boolean outside = margins.passes(index) || row.text().is(CONTAINER);
      elements.add(
          outside
              ? new Note(row.text())
              : row.text().is(Tells.BRACKETS)
                  ? new Direction(row.text())
                  : new Heading(HeaderWords.trimmed(row.text()), false));
    } else {
      bare(index, row);
    }
  }

  private void scene(Heading heading) {
    margins.openScene();
    elements.add(heading);
  }

  /** Finds a label that is a header: a known one, or one that stands where headers do. */
  private Optional<Prefix> header(int index) {
    ScriptRow row = rows.get(index);
    return evidence.labels(index).stream().filter(label -> isHeader(index, row, label)).findFirst();
  }

  private boolean isHeader(int index, ScriptRow row, Prefix label) {
    Optional<Header> exact = HeaderWords.exact(label.name());
    if (row.time().filter(time -> time.end().isPresent()).isPresent()) {
      return false;
    } else if (row.is(Sort.HEADING)) {
      return exact
              .filter(header -> header.isCue() || (header == Header.ACTION && label.isMarked()))
              .isPresent()
          && (label.isMarked() || exact.get() == Header.PLACE);
    } else if (label.isMarked()) {
      boolean acts =
          Tells.action(label.name(), speakers::isName) != Likeness.NONE
              || Tells.talks(label.name());
      return exact.isPresent()
          || row.is(Sort.CELL)
          || (!acts
              && layout != Layout.PROSE
              && (HeaderWords.like(label.name()).isPresent()
                  || (Tells.words(label.name()).size() <= 3
                      && (row.opens()
                          || layout != Layout.TRANSCRIPT
                          || margins.isOutside(index)))));
    }
    return exact.isPresent()
        && ((label.form() == Form.DASH && (exact.get().isCue() || margins.isOutside(index)))
            || (label.form() == Form.ALONE
                && Tells.isCapitals(label.name())
                && exact.get() == Header.PLACE));
  }

  private void header(ScriptRow row, Prefix label, Header header) {
    List<Span> values = new ArrayList<>();
    if (!label.rest().isEmpty()) {
      values.add(
          paragraph(
              row.as(row.sort(), label.rest()), header == Header.NOTE || header == Header.ACTION));
    } else if (header != Header.AUDIO
        && next < rows.size()
        && rows.get(next).is(Sort.TEXT)
        && isBare(next)) {
      values.add(paragraph(rows.get(next++)));
    }
    boolean lists = header == Header.SLIDE || (label.rest().isEmpty() && header != Header.AUDIO);
    while (lists
        && next < rows.size()
        && rows.get(next).is(Sort.ITEM)
        && (header == Header.SLIDE
            ? speaker(next).isEmpty()
                && (row.is(Sort.TEXT, Sort.HEADING) || rows.get(next).indent() > row.indent())
            : isBare(next))) {
      values.add(rows.get(next++).text());
    }
    if (values.isEmpty() || header == Header.NOTE) {
      elements.add(
          new Note(
              values.isEmpty() ? row.text() : row.text().through(values.get(values.size() - 1))));
      return;
    }
    for (Span value : values) {
      boolean bullet =
          header == Header.SLIDE
              && (value.start() > values.get(0).start()
                  || (label.rest().isEmpty()
                      && values.size() > 1
                      && rows.get(next - values.size()).is(Sort.ITEM)));
      value(row, label, bullet ? Header.BULLET : header, value);
    }
  }

  private void value(ScriptRow row, Prefix label, Header header, Span value) {
    boolean spoken =
        (Tells.isQuoted(value) && !value.is(Tells.BRACKETS))
            || ((row.is(Sort.CELL) || layout == Layout.PROSE)
                && !value.is(Tells.BRACKETS)
                && (Tells.endsSentence(value) || Tells.talks(value))
                && !Cues.isOfMusic(value));
    switch (header) {
      case PLACE ->
          scene(
              new Heading(
                  value, !Words.key(label.name().shape()).equals("scene") || row.is(Sort.TEXT)));
      case ACTION -> elements.add(new Direction(value));
      case AUDIO, PART -> {
        boolean named = row.is(Sort.CELL) || HeaderWords.exact(label.name()).isPresent();
        if (spoken && named && (header == Header.AUDIO || layout == Layout.PROSE)) {
          elements.add(Speech.of(List.of(speakers.narrator(value.at())), List.of(), value));
        } else if (header == Header.PART || (spoken && !named)) {
          elements.add(new Note(row.text()));
        } else {
          Span words = value.is(Tells.BRACKETED) ? Tells.inside(value) : value;
          boolean heard =
              Words.key(label.name().shape()).contains("audio") && Cues.header(words).isEmpty();
          elements.add(
              heard
                  ? new Cue(
                      Cues.isOfMusic(words) ? Header.MUSIC : Header.SOUND, label.name(), words)
                  : new Direction(value));
        }
      }
      default -> elements.add(new Cue(header, label.name(), value));
    }
  }

  private boolean isBare(int index) {
    return speaker(index).isEmpty()
        && header(index).isEmpty()
        && HeaderWords.scene(rows.get(index).text()).isEmpty();
  }

  /** Tells whether the next row could go on with this paragraph. */
  private boolean mayGoOn(ScriptRow above) {
    if (next == rows.size()
        || rows.get(next).opens()
        || !rows.get(next).is(Sort.TEXT)
        || rows.get(next).time().isPresent()) {
      return false;
    }
    // "one thing: …" in the middle of a sentence is no header.
    return isBare(next)
        || (speaker(next).isEmpty()
            && Character.isLowerCase(rows.get(next).text().first())
            && !Tells.endsSentence(above.text())
            && (evidence.isPunctuated() || Tells.hangs(above.text()))
            && header(next)
                .flatMap(label -> HeaderWords.exact(label.name()))
                .filter(Header::isCue)
                .isEmpty());
  }

  /** Takes the next row into a text. What lies between the two is markup. */
  private Span join(Span text) {
    Span more = rows.get(next++).text();
    if (text.isEmpty()) {
      return more;
    }
    text.page().erase(text.end(), more.start());
    return text.through(more);
  }

  private Span paragraph(ScriptRow first) {
    return paragraph(first, true);
  }

  private Span paragraph(ScriptRow first, boolean wraps) {
    Span text = first.text();
    for (ScriptRow above = first; mayGoOn(above); above = rows.get(next - 1)) {
      ScriptRow row = rows.get(next);
      boolean open =
          text.startsWithAny("([*")
              && !text.opensWith(Tells.BRACKETED)
              && text.length() < Limits.DIRECTION_CHARACTERS;
      boolean unfinished =
          !Tells.endsSentence(above.text())
              && !above.text().endsWithAny(")]*")
              && !row.text().startsWithAny("([*");
      boolean flows =
          layout == Layout.PROSE
              ? unfinished
              : layout != Layout.LOOSE && unfinished && above.text().length() > 40;
      if (!(open
          || Tells.hangs(above.text())
          || (row.indent() > first.indent() && unfinished)
          || (wraps && flows)
          || (layout == Layout.PROSE && wraps && ProseLayout.isInQuotes(text)))) {
        break;
      }
      text = join(text);
    }
    return text;
  }

  private void speech(ScriptRow row, Prefix label) {
    Span text = label.rest();
    boolean block = text.isEmpty() || (text.is(Tells.BRACKETS) && !Tells.talks(text));
    ScriptRow above = row;
    while (next < rows.size()) {
      ScriptRow below = rows.get(next);
      boolean waits =
          text.isEmpty()
              || (block
                  && text.is(Tells.BRACKETS)
                  && !Tells.talks(text)
                  && (label.rest().isEmpty()
                      || (!below.opens()
                          && Tells.action(below.text(), speakers::isName) == Likeness.NONE)
                      || Tells.isQuoted(below.text())));
      boolean goesOn =
          waits
              ? below.is(Sort.TEXT, Sort.ITEM)
                  && speaker(next)
                      .filter(
                          other ->
                              other.isMarked() || below.opens() || Tells.isCapitals(other.name()))
                      .isEmpty()
                  && (isBare(next)
                      || (!below.opens()
                          && header(next)
                              .flatMap(each -> HeaderWords.exact(each.name()))
                              .filter(Header::isCue)
                              .isEmpty()
                          && HeaderWords.scene(below.text()).isEmpty()))
              : (mayGoOn(above)
                      || (block
                          && row.opens()
                          && layout == Layout.SCREENPLAY
                          && !below.opens()
                          && below.is(Sort.TEXT, Sort.ITEM)
                          && speaker(next).isEmpty()
                          && !HeaderWords.isSlugLine(below.text())))
                  && wrapping.carriesOn(row, text, above, below, block)
                  && !margins.ends(next);
      if (!goesOn) {
        break;
      }
      text = join(text);
      above = below;
    }
    Join join =
        row.text().endsWithAny("^") || row.name().endsWithAny("^") ? Join.OVERLAPS : Join.NEW;
    Prefix current = label;
    // Several speeches may share a line.
    for (Span part : text.isEmpty() ? List.of(text) : text.split(NEXT_SPEAKER)) {
      Optional<Prefix> inner =
          part.start() == text.start()
              ? Optional.empty()
              : Prefix.read(Form.COLON, part).filter(each -> speakers.isName(each.key()));
      if (inner.isEmpty() && part.start() > text.start()) {
        Speech before = (Speech) elements.remove(elements.size() - 1);
        elements.add(before.saying(before.brackets(), before.text().through(part)));
      } else {
        current = inner.orElse(current);
        elements.add(
            new Speech(
                speakers.of(current),
                current.brackets(),
                inner.map(Prefix::rest).orElse(part),
                Voicing.SEEN,
                join,
                inner.isEmpty() ? row.time() : Optional.empty()));
      }
    }
  }

  private void bare(int index, ScriptRow row) {
    Span text = row.text();
    Likeness action =
        Tells.action(text.is(Tells.BRACKETED) ? Tells.inside(text) : text, speakers::isName);
    boolean bracketed =
        text.is(Tells.BRACKETS) || (text.startsWithAny("([") && !text.opensWith(Tells.BRACKETED));
    boolean timed =
        row.time().isPresent()
            && layout == Layout.TRANSCRIPT
            && (row.time().get().end().isPresent() || action == Likeness.NONE || Tells.talks(text));
    if (!timed && margins.isRemark(index, action)) {
      elements.add(new Note(paragraph(row)));
    } else if (bracketed
        || (Tells.isCue(text) && !timed && (layout != Layout.PROSE || Tells.isCapitals(text)))) {
      elements.add(new Direction(paragraph(row)));
    } else if (layout == Layout.PROSE) {
      elements.addAll(prose.read(paragraph(row), true));
    } else if (timed) {
      elements.add(
          new Speech(
              List.of(unnamed(row)),
              List.of(),
              paragraph(row),
              Voicing.SEEN,
              Join.NEW,
              row.time()));
    } else if (layout != Layout.SCREENPLAY && text.has(QUOTE) && prose.speaks(text)) {
      elements.addAll(prose.read(paragraph(row), false));
    } else if (isMoreSpeech(index, row, action)) {
      elements.add(Speech.of(List.of(speakers.latest(0).orElseThrow()), List.of(), paragraph(row)));
    } else if (margins.isAfter(index)
        && row.opens()
        && action == Likeness.NONE
        && Tells.talks(text)
        && Tells.words(text).size() > 3
        && layout != Layout.SCREENPLAY) {
      elements.add(new Note(paragraph(row)));
    } else {
      elements.add(new Direction(paragraph(row)));
    }
  }

  /** A caption with no name is the last speaker's, or after a dash the other's. */
  private Persona unnamed(ScriptRow row) {
    Optional<Persona> known = speakers.latest(row.is(Sort.ITEM) ? 1 : 0);
    Persona who =
        known.orElseGet(
            () ->
                speakers.company.add(
                    "Speaker " + (speakers.latest(0).isPresent() ? 2 : 1), row.text().at()));
    speakers.hear(who);
    return who;
  }

  /** Tells whether a paragraph with no name is still the last speaker's. */
  private boolean isMoreSpeech(int index, ScriptRow row, Likeness action) {
    Span text = row.text();
    if (speakers.latest(0).isEmpty() || layout == Layout.SCREENPLAY) {
      return false;
    }
    boolean follows = elements.get(elements.size() - 1) instanceof Speech;
    boolean addressed =
        action == Likeness.NONE
            && Tells.talks(text)
            && Tells.words(text).size() > 3
            && (!margins.isAfter(index)
                || (follows && Tells.endsSentence(text) && layout != Layout.LOOSE));
    return (Tells.isQuoted(text)
            && text.endsWithAny(Tells.CLOSING_QUOTES)
            && !Tells.isCapitals(text))
        || addressed
        || (follows
            && layout == Layout.TRANSCRIPT
            && action != Likeness.STRONG
            && Tells.endsSentence(text));
  }
}
