package dev.toonreel.story.layout;

import dev.toonreel.source.SourceText;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a table that was pasted from a document or a spreadsheet, with tabs or bars between its
 * cells.
 */
final class TabbedTables {
  private static final Pattern NAME = Pattern.compile("\\p{Lu}[\\p{L}' ]{1,30}+");

  private TabbedTables() {}

  static List<ScriptRow> read(List<ScriptRow> rows) {
    List<ScriptRow> read = new ArrayList<>();
    for (int i = 0; i < rows.size(); ) {
      ScriptRow row = rows.get(i++);
      List<Span> headings = cells(row);
      if (headings.size() < 2 || !TableRows.areHeadings(headings)) {
        read.add(row);
        continue;
      }
      List<List<Span>> lines = new ArrayList<>(List.of(headings));
      while (i < rows.size() && cells(rows.get(i)).size() > 1) {
        lines.add(fitted(cells(rows.get(i++)), headings.size()));
      }
      read.addAll(TableRows.read(row.text(), lines));
    }
    markNames(read);
    return read;
  }

  /** With no headings, a tab after a name does the work of a colon. */
  private static void markNames(List<ScriptRow> rows) {
    List<Span> names = new ArrayList<>();
    for (ScriptRow row : rows) {
      List<Span> cells = cells(row);
      if (cells.size() == 2
          && cells.get(0).is(NAME)
          && Tells.isTitled(cells.get(0))
          && !cells.get(1).isEmpty()
          && !cells.get(1).startsWithAny(":0123456789-–—")) {
        names.add(cells.get(0));
      }
    }
    if (names.size() > 2) {
      names.forEach(name -> name.page().mark(name.end(), ':'));
    }
  }

  /** The page's shape has spaces for tabs, so they are looked for in the line as typed. */
  private static List<Span> cells(ScriptRow row) {
    if (!row.is(Sort.TEXT)) {
      return List.of();
    }
    SourceText source = row.text().page().source();
    int line = row.text().at().line();
    List<Span> cells = new ArrayList<>();
    int from = source.offset(line);
    for (String cell : source.line(line).split("[\t|]", -1)) {
      cells.add(row.text().between(from, from + cell.length()));
      from += cell.length() + 1;
    }
    return cells;
  }

  /** Missing cells are empty, and the last takes in any that are over. */
  private static List<Span> fitted(List<Span> cells, int columns) {
    Span last = cells.get(cells.size() - 1);
    return IntStream.range(0, columns)
        .mapToObj(
            i ->
                i >= cells.size()
                    ? last.none()
                    : i == columns - 1 ? cells.get(i).through(last) : cells.get(i))
        .toList();
  }
}
