package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sets apart what a script shows, so that "Cost: $5" in it is taken for no speaker: the list under
 * a slide or a visual, and a block of code.
 */
final class Exhibits {
  private static final Pattern FENCE = Pattern.compile("```.*|~~~.*");

  private Exhibits() {}

  static List<ScriptRow> read(List<ScriptRow> rows) {
    return lists(code(rows));
  }

  /**
   * A chat assistant may fence the script itself, so code is what is fenced where someone speaks
   * outside.
   */
  private static List<ScriptRow> code(List<ScriptRow> rows) {
    List<ScriptRow> read = new ArrayList<>();
    boolean fenced = false;
    for (ScriptRow row : rows) {
      boolean fence = row.is(Sort.RULE) && row.text().is(FENCE);
      fenced ^= fence;
      read.add(fence || fenced ? row.as(Sort.NOTE) : row);
    }
    if (fenced || read.equals(rows)) {
      return rows;
    }
    List<String> names =
        labels(read)
            .filter(label -> HeaderWords.like(label.name()).isEmpty())
            .map(Prefix::key)
            .toList();
    return Set.copyOf(names).size() < names.size() ? read : rows;
  }

  private static List<ScriptRow> lists(List<ScriptRow> rows) {
    if (rows.stream().noneMatch(row -> row.is(Sort.ITEM))) {
      return rows;
    }
    Set<String> speakers = labels(rows).map(Prefix::key).collect(Collectors.toSet());
    List<ScriptRow> read = new ArrayList<>();
    ScriptRow lead = null;
    for (ScriptRow row : rows) {
      Optional<Sort> shown =
          lead != null && isUnder(lead, row, speakers) ? listUnder(lead) : Optional.empty();
      read.add(shown.map(row::as).orElse(row));
      lead = shown.isPresent() ? lead : row;
    }
    return read;
  }

  private static Stream<Prefix> labels(List<ScriptRow> rows) {
    return rows.stream()
        .filter(row -> row.is(Sort.TEXT))
        .flatMap(row -> Prefix.read(Form.COLON, row.text()).stream());
  }

  /** Returns what the items under a row are, if it leads in to an exhibit. */
  private static Optional<Sort> listUnder(ScriptRow lead) {
    Span text = lead.text().is(Tells.BRACKETED) ? Tells.inside(lead.text()) : lead.text();
    return Prefix.read(Form.COLON, text)
        .filter(label -> lead.is(Sort.TEXT, Sort.ITEM, Sort.HEADING))
        .flatMap(label -> HeaderWords.exact(label.name()))
        .filter(
            header -> header == Header.SLIDE || (header == Header.ACTION && text.endsWithAny(":")))
        .map(header -> header == Header.SLIDE ? Sort.BULLET : Sort.ACTION);
  }

  private static boolean isUnder(ScriptRow lead, ScriptRow row, Set<String> speakers) {
    boolean headed = lead.is(Sort.HEADING) || lead.text().endsWithAny(":");
    return row.is(Sort.ITEM)
        && (!lead.is(Sort.ITEM) || row.indent() > lead.indent())
        && Prefix.read(Form.COLON, row.text())
            .filter(
                label ->
                    speakers.contains(label.key())
                        || Namesakes.isNarrator(label.key())
                        || (headed && isScript(label)))
            .isEmpty();
  }

  /** Under a heading, a script may list its speeches and headers too. */
  private static boolean isScript(Prefix label) {
    Span words = label.rest();
    return Tells.isQuoted(words)
        || (Tells.talks(words) && Tells.endsSentence(words))
        || HeaderWords.exact(label.name())
            .filter(header -> header.compareTo(Header.PART) < 0)
            .isPresent();
  }
}
