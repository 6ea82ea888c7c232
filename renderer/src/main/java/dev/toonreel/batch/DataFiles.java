package dev.toonreel.batch;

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
}
