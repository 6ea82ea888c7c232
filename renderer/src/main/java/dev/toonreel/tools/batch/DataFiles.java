package dev.toonreel.tools.batch;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Reads the rows of a CSV, TSV or JSON Lines file. Every value stays text. */
final class DataFiles {
  private static final Set<String> WORKBOOKS = Set.of("xlsx", "xls", "xlsm", "ods", "numbers");
  private static final Set<String> JSON = Set.of("jsonl", "ndjson", "json");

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

  /** Warns where a slip in a column's name would quietly give every clip the scene's default. */
  static void warnOfIdleColumns(List<Row> rows, Set<String> used, Diagnostics doubts) {
    Location file = rows.get(0).at().source().whole();
    List<String> columns =
        rows.stream().flatMap(row -> row.values().keySet().stream()).distinct().toList();
    List<String> idle =
        columns.stream().filter(column -> Names.find(column, used).isEmpty()).toList();
    if (!columns.isEmpty() && idle.equals(columns)) {
      doubts.warning(
          "idle-column",
          file,
          "no column is used, so every row gives the same clip",
          "write ${" + columns.get(0) + "} in the scene where its value belongs");
    }
    for (String name : used) {
      if (Names.find(name, columns).isEmpty() && !name.equals("row") && !name.equals("scene")) {
        Names.nearest(name, idle)
            .ifPresent(
                column ->
                    doubts.warning(
                        "idle-column",
                        file,
                        "the column "
                            + Names.quoted(column)
                            + " is not used, and no column fills ${"
                            + name
                            + "}",
                        "rename it, if it was meant to"));
      }
    }
  }
}
