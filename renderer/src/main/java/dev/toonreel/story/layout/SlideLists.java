package dev.toonreel.story.layout;

import java.util.stream.Collectors;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
/** Marks the list under a slide's title as its bullets, so that "- Cost: $5" is taken for no speaker. */
final class SlideLists {
  private SlideLists() {}

  static List<ScriptRow> read(List<ScriptRow> rows) {
    if (rows.stream().noneMatch(SlideLists::isSlide)) {
      return rows;
    }
    Set<String> speakers =
        rows.stream().filter(row -> row.is(Sort.TEXT)).flatMap(row -> label(row).stream()).collect(Collectors.toSet());
    List<ScriptRow> read = new ArrayList<>();
    ScriptRow slide = null;
    for (ScriptRow row : rows) {
      boolean headed = slide != null && slide.is(Sort.HEADING);
boolean bullet =
          slide != null
              && row.is(Sort.ITEM)
              && (!slide.is(Sort.ITEM) || row.indent() > slide.indent())
              && label(row).filter(key -> speakers.contains(key) || Namesakes.isNarrator(key) ).isEmpty() && Prefix.read(Form.COLON, row.text()).filter(label -> headed && isScript(label)).isEmpty();
      read.add(bullet ? row.as(Sort.BULLET) : row);
      slide = bullet ? slide : isSlide(row) ? row : null;
    }
    return read;
  }

  /** Under a slide's heading, a script may list its speeches and headers too. */
private static boolean isScript(Prefix label) {
  Span words = label.rest();
  return Tells.isQuoted(words) || (Tells.talks(words) && Tells.endsSentence(words))
      || HeaderWords.exact(label.name()).filter(header -> header.compareTo(Header.PART) < 0).isPresent();
}

  private static Optional<String> label(ScriptRow row) {
    return Prefix.read(Form.COLON, row.text()).map(Prefix::key);
  }

  private static boolean isSlide(ScriptRow row) {
    Span text = row.text();
    return row.is(Sort.TEXT, Sort.ITEM, Sort.HEADING)
        && Prefix.read(Form.COLON, text.is(Tells.BRACKETED) ? Tells.inside(text) : text)
            .flatMap(label -> HeaderWords.exact(label.name()))
            .equals(Optional.of(Header.SLIDE));
  }
}
