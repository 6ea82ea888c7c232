package dev.toonreel.cli;

import java.util.ArrayList;
import java.util.List;

/** Lines up text for a terminal. */
final class Columns {
  private Columns() {}

  /** Returns rows of equal length as lines, with each cell kept to one line of plain text. */
  static List<String> of(List<List<String>> rows) {
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < row.size(); column++) {
        line.append(row.get(column).replaceAll("\\p{Cc}", " "))
            .append(" ".repeat(width(rows, column) - row.get(column).length() + 2));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  private static int width(List<List<String>> rows, int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
  }
}
