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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the rows of any layout but the plain one into a screenplay's elements. */
final class RowReader {
  private static final Pattern CONTAINER =
      Pattern.compile("(?i)(?:(?:the|full|video) )?(?:script|dialogue|transcript|storyboard)");
  private static final Pattern THE_END = Pattern.compile("(?i)the end.?");

  private final RowCursor rows;
  private final Surroundings margins;
  private final SpeechRows speeches;
  private final HeaderRows headers;
  private final BareRows bare;
  private final List<Element> elements = new ArrayList<>();

  RowReader(List<ScriptRow> all, Layout layout, Evidence evidence, Personas speakers) {
    ProseLayout prose = new ProseLayout(speakers, layout == Layout.PROSE ? all : List.of());
    rows = new RowCursor(all, layout, evidence, speakers);
    margins = rows.margins;
    speeches =
        new SpeechRows(rows, new Wrapping(layout, evidence.isPunctuated(), speakers::isName));
    headers = new HeaderRows(rows, prose);
    bare = new BareRows(rows, prose, all);
  }

  List<Element> elements() {
    while (rows.hasNext()) {
      int index = rows.next();
      ScriptRow row = rows.take();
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
        case TRANSLATION -> elements.add(new Cue(Header.TRANSLATION, text, text));
        case BULLET -> elements.add(new Cue(Header.BULLET, text, text));
        case ACTION -> elements.add(new Direction(rows.paragraph(row)));
        case TEXT, ITEM, CELL, HEADING, NAMED -> line(index, row);
      }
    }
    return elements;
  }

  private void line(int index, ScriptRow row) {
    Span text = row.text();
    Optional<Prefix> speaker = rows.speaker(index);
    if (speaker.isPresent()) {
      elements.addAll(speeches.read(row, speaker.get()));
      return;
    }
    Optional<Heading> scene =
        row.is(Sort.NAMED, Sort.CELL) ? Optional.empty() : HeaderWords.scene(text);
    Optional<Prefix> header = rows.header(index);
    if (scene.isPresent()) {
      scene(scene.get());
    } else if (margins.ends(index)) {
      elements.add(text.is(THE_END) ? new Cue(Header.BANNER, text, text) : new Note(text));
    } else if (header.isPresent()
        && margins.isClosed()
        && HeaderWords.exact(header.get().name()).isEmpty()) {
      elements.add(new Note(text));
    } else if (header.isPresent()) {
      elements.addAll(headers.read(row, header.get()));
    } else if (row.is(Sort.HEADING)) {
      elements.add(heading(index, text));
    } else {
      boolean afterSpeech =
          !elements.isEmpty() && elements.get(elements.size() - 1) instanceof Speech;
      elements.addAll(bare.read(index, row, afterSpeech));
    }
  }

  private Element heading(int index, Span text) {
    if (margins.passes(index) || text.is(CONTAINER)) {
      return new Note(text);
    }
    return text.is(Tells.BRACKETS)
        ? new Direction(text)
        : new Heading(HeaderWords.trimmed(text), false);
  }

  private void scene(Heading heading) {
    margins.openScene();
    elements.add(heading);
  }
}
