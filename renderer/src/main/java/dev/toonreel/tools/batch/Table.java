package dev.toonreel.tools.batch;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import dev.toonreel.tools.batch.Records.Cells;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Delimited text with its header found. The scenes say which names they need, so the header is the
 * line that holds most of them, whatever stands above it and whichever separator it has.
 *
 * @param matches how many of those names the header holds
 */
record Table(SourceText source, char separator, Cells header, long matches) {

  private static final int RECORDS_SEARCHED = 20;

  static Table find(SourceText source, Set<String> used) {
    Set<String> wanted = used.stream().map(Names::normal).collect(Collectors.toSet());
    List<Table> readings = new ArrayList<>();
    String separators = source.name().toLowerCase(Locale.ROOT).endsWith(".tsv") ? "\t,;|" : ",;\t|";
    for (int i = 0; i < separators.length(); i++) {
      char separator = separators.charAt(i);
      for (Cells cells :
          new Records(source.text(), separator).stream().limit(RECORDS_SEARCHED).toList()) {
        readings.add(
            new Table(
                source,
                separator,
                cells,
                names(cells).stream().distinct().filter(wanted::contains).count()));
      }
    }
    // A stable sort, so that of equals the earliest line and the likeliest separator win.
    readings.sort(
        Comparator.comparingLong(Table::matches)
            .thenComparingInt(table -> names(table.header).size())
            .reversed()
            .thenComparingInt(table -> table.header.line()));
    if (readings.isEmpty()) {
      throw InputException.of("bad-data", source.whole(), "the file has no rows of data");
    }
    Table best = readings.get(0);
    if (best.matches == 0 && !wanted.isEmpty()) {
      throw InputException.of(
          "no-header",
          source.at(best.header.line(), 1),
          "no header names a column that is used: "
              + used.stream().map(name -> "${" + name + "}").collect(Collectors.joining(", ")),
          "start with a line of those names, separated by commas, semicolons or tabs");
    }
    best.refuseRepeats(wanted);
    return best;
  }

  /** Returns a record's cells as names, without the empty ones at its end. */
  private static List<String> names(Cells cells) {
    List<String> names = new ArrayList<>(cells.values().stream().map(Names::normal).toList());
    while (!names.isEmpty() && names.get(names.size() - 1).isEmpty()) {
      names.remove(names.size() - 1);
    }
    return names;
  }

  private void refuseRepeats(Set<String> wanted) {
    Set<String> seen = new HashSet<>();
    for (String name : names(header)) {
      if (wanted.contains(name) && !seen.add(name)) {
        throw InputException.of(
            "repeated-column",
            source.at(header.line(), 1),
            "two columns are named " + Names.quoted(name),
            "rename one of them");
      }
    }
  }

  /**
   * Returns the rows under the header. Exports that were put together repeat it; that is no row.
   */
  List<Row> rows() {
    List<String> names = names(header);
    return records().stream()
        .filter(cells -> cells.line() > header.line() && !repeats(cells, names))
        .map(cells -> row(cells, names.size()))
        .toList();
  }

  private Records records() {
    return new Records(source.text(), separator);
  }

  /** The first cell settles it for nearly every row, which saves looking at the others. */
  private static boolean repeats(Cells cells, List<String> names) {
    return !cells.broken()
        && !names.isEmpty()
        && Names.normal(cells.values().get(0)).equals(names.get(0))
        && names(cells).equals(names);
  }

  private Row row(Cells cells, int columns) {
    Location at = source.at(cells.line(), 1);
    if (cells.broken()) {
      return Row.broken(
          at,
          "a quoted value in this row does not end where its cell does",
          "close the quote, and write a quote within a value as \"\"");
    }
    List<String> values = cells.values();
    boolean tooMany = values.stream().skip(columns).anyMatch(value -> !value.isBlank());
    if (tooMany || values.size() < columns) {
      return Row.broken(
          at,
          "this row has "
              + values.size()
              + (values.size() == 1 ? " cell" : " cells")
              + ", but the header names "
              + columns,
          tooMany
              ? "put quotes around a value that holds "
                  + (separator == '\t' ? "a tab" : "\"" + separator + "\"")
                  + ", and give every column a name"
              : "give every column a cell, even an empty one");
    }
    int offset = cells.offset();
    return Row.of(at, () -> byName(records().at(at.line(), offset).values(), columns));
  }

  private Map<String, String> byName(List<String> values, int columns) {
    Map<String, String> byName = new LinkedHashMap<>();
    for (int i = 0; i < columns; i++) {
      byName.putIfAbsent(header.values().get(i), values.get(i));
    }
    return byName;
  }
}
