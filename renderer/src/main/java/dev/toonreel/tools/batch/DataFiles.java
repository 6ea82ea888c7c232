package dev.toonreel.tools.batch;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the rows of a CSV, TSV or JSON Lines file. Every value stays text. */
final class DataFiles {
  private static final Set<String> WORKBOOKS = Set.of("xlsx", "xls", "xlsm", "ods", "numbers");
  private static final Set<String> JSON = Set.of("jsonl", "ndjson", "json");

  private static final int MOST_NAMED = 12;

  private DataFiles() {}

  /**
   * Reads at least one row; a row that cannot be read is returned with its fault.
   *
   * @param used the names that the scenes fill in, by which the header is found
   */
  static List<Row> read(Path file, Set<String> used) {
    if (WORKBOOKS.contains(Names.ending(file))) {
      throw InputException.of(
          "bad-data",
          Location.CALL,
          file + " is a workbook, which toonreel does not read",
          "export the sheet as CSV UTF-8");
    }
    SourceText source = new Inputs().text(file, Location.CALL);
    boolean json =
        JSON.contains(Names.ending(file)) || source.text().stripLeading().startsWith("{");
    List<Row> rows =
        source.text().isBlank()
            ? List.of()
            : json ? JsonRows.read(source) : Table.find(source, used).rows();
    if (rows.isEmpty()) {
      throw InputException.of("bad-data", source.whole(), "the file has no rows of data");
    }
    return rows;
  }

  /** Returns the names that any row has a value for. */
  static Set<String> columns(List<Row> rows) {
    Set<String> columns = new LinkedHashSet<>();
    rows.forEach(row -> columns.addAll(row.values().keySet()));
    return columns;
  }

  /**
   * Warns where a column that was renamed or mistyped would quietly give every clip the scene's
   * default.
   *
   * @param set the names that the caller fills
   */
  static void warnOfIdleColumns(
      Location file, Set<String> columns, Set<String> used, Set<String> set, Diagnostics doubts) {
    List<String> idle =
        columns.stream()
            .filter(column -> !column.isBlank() && Names.find(column, used).isEmpty())
            .toList();
    if (idle.isEmpty()) {
      return;
    }
    if (idle.size() == columns.size()) {
      doubts.warning(
          "idle-column",
          file,
          "no column is used, so every row gives the same clip",
          "write ${" + idle.get(0) + "} in the scene where its value belongs");
    }
    for (String name : used) {
      if (Stream.of(columns, set, Set.of("row", "scene"))
          .allMatch(names -> Names.find(name, names).isEmpty())) {
        List<String> suspects = Names.nearest(name, idle).map(List::of).orElse(idle);
        String which =
            suspects.stream().limit(MOST_NAMED).map(Names::quoted).collect(Collectors.joining(", "))
                + (suspects.size() > MOST_NAMED ? ", ..." : "");
        doubts.warning(
            "idle-column",
            file,
            (suspects.size() == 1 ? "the column %s is" : "the columns %s are").formatted(which)
                + " not used, and no column fills ${"
                + name
                + "}",
            "rename the column that was meant to, or give the value with --set");
      }
    }
  }
}
