package dev.toonreel.story.layout;

import dev.toonreel.source.SourceText;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads what Fountain 1.1 marks outright. Names in capitals are left to the evidence. */
final class FountainLayout {
  private static final Pattern KEY =
      Pattern.compile(
          "(?i)(?:title|credit|authors?|source|draft date|date|contact|copyright|notes) *+:");
  private static final Pattern FORCED_SCENE = Pattern.compile("\\.[\\p{L}\\p{N}]");
  private static final Pattern PAGE_BREAK = Pattern.compile("={3,}+");
  private static final Pattern LYRIC = Pattern.compile("(?m)(?<=^ {0,40})~(?!~)");

  /** Two spaces keep a speech going over an empty line. */
  private static final String KEPT_LINE = "  ";

  private FountainLayout() {}

  /** Erases the boneyard and the notes, whose stars and brackets are not those of a direction. */
  static List<Note> remarks(Page page) {
    List<Note> notes = new ArrayList<>(Rows.remarks(page, "/*", "*/"));
    notes.addAll(Rows.remarks(page, "[[", "]]"));
    Italics.erase(page, LYRIC);
    return notes;
  }

  static List<ScriptRow> read(List<ScriptRow> rows) {
    List<ScriptRow> read = new ArrayList<>();
    boolean titlePage = !rows.isEmpty() && rows.get(0).text().opensWith(KEY);
    for (ScriptRow row : rows) {
      titlePage &= read.isEmpty() || !(row.opens() || HeaderWords.isSlugLine(row.text()));
      if (titlePage) {
        titlePage(row, read);
      } else {
        read.add(row.is(Sort.TEXT) ? forced(row.opening(row.opens() && !isKeptGoing(row))) : row);
      }
    }
    return read;
  }

  /** A key's value may stand below it, indented. Of a title, the first line is shown. */
  private static void titlePage(ScriptRow row, List<ScriptRow> read) {
    Optional<Prefix> key =
        Prefix.read(Form.COLON, row.text()).filter(label -> row.indent() < 3 || read.isEmpty());
    ScriptRow above = read.isEmpty() ? row : read.get(read.size() - 1);
    if (key.isPresent()) {
      read.add(HeaderWords.like(key.get().name()).isPresent() ? row : row.as(Sort.NOTE));
    } else if (above.text().endsWithAny(":") && !read.isEmpty() && !row.text().startsWithAny("-")) {
      read.set(read.size() - 1, above.as(above.sort(), above.text().through(row.text())));
    } else {
      read.add(row.text().startsWithAny("-") ? row : row.as(Sort.NOTE));
    }
  }

  private static boolean isKeptGoing(ScriptRow row) {
    SourceText source = row.text().page().source();
    int line = row.text().at().line();
    return source.line(line - 1).equals(KEPT_LINE)
        && !source.line(line - 2).isBlank()
        && !Tells.isCapitals(row.text());
  }

  private static ScriptRow forced(ScriptRow row) {
    Span text = row.text();
    Span rest = text.from(text.start() + 1);
    return switch (text.first()) {
      case '.' -> text.opensWith(FORCED_SCENE) ? row.as(Sort.SCENE, rest) : row;
      case '!' -> row.opens() ? row.as(Sort.ACTION, rest) : row;
      case '@' -> row.opens() && !rest.isEmpty() ? row.under(Sort.NAMED, rest, rest.none()) : row;
      case '=' -> row.as(text.is(PAGE_BREAK) ? Sort.RULE : Sort.NOTE);
      case '#' -> row.opens() ? row.as(Sort.NOTE) : row;
      case '>' ->
          rest.endsWithAny("<")
              ? row.as(Sort.CENTRED, rest.upTo(rest.end() - 1))
              : row.opens() ? row.as(Sort.CAMERA, rest) : row;
      default ->
          row.opens() && Tells.isCapitals(text) && text.shape().endsWith(" TO:")
              ? row.as(Sort.CAMERA)
              : row;
    };
  }
}
