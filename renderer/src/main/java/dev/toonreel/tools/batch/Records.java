package dev.toonreel.tools.batch;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.toonreel.source.Names;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits delimited text into records. After one with a stray quote it goes on at the next line. */
record Records(String text, char separator) {
  private static final CsvFactory CSV =
      CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

  /** A cell wrapped in quotes, else one that runs to the next tab whatever it holds. */
  private static final Pattern TSV_CELL =
      Pattern.compile(" *+\"((?:[^\"]++|\"\")*+)\" *+(?=[\t\n]|\\z)|[^\t\n]*+");

  /**
   * One record; with no cells, its quotes are broken.
   *
   * @param line where it starts, like {@code offset}
   */
  record Cells(int line, int offset, List<String> values) {
    boolean broken() {
      return values.isEmpty();
    }
  }

  /** Returns the records as they are asked for, without those whose cells are all empty. */
  Stream<Cells> stream() {
    return Stream.iterate(at(1, 0), cells -> cells.offset() < text.length(), this::after)
        .filter(
            cells ->
                cells.broken()
                    || !cells.values().stream().allMatch(value -> Names.normal(value).isEmpty()));
  }

  private Cells after(Cells cells) {
    int lines = 1 + cells.values().stream().mapToInt(Records::breaks).sum();
    int offset = cells.offset();
    for (int i = 0; i < lines; i++) {
      offset = lineEnd(offset) + 1;
    }
    return at(cells.line() + lines, offset);
  }

  private static int breaks(String value) {
    return value.length() - value.replace("\n", "").length();
  }

  private int lineEnd(int offset) {
    int end = text.indexOf('\n', offset);
    return end < 0 ? text.length() : end;
  }

  /** Reads the record that starts at this place. */
  Cells at(int line, int offset) {
    boolean blank = offset >= text.length() || text.substring(offset, lineEnd(offset)).isBlank();
    return new Cells(
        line, offset, blank ? List.of("") : separator == '\t' ? tabbed(offset) : separated(offset));
  }

  /**
   * Spreadsheets quote a cell as in CSV, but databases and scripts leave its quotes as they are.
   */
  private List<String> tabbed(int offset) {
    List<String> values = new ArrayList<>();
    Matcher cell = TSV_CELL.matcher(text);
    int end = offset - 1;
    do {
      int start = end + 1;
      cell.find(start);
      String wrapped = cell.group(1);
      // With both a tab and a line break between them, the quotes belong to different rows.
      if (wrapped != null && wrapped.contains("\t") && wrapped.contains("\n")) {
        end = Math.min(text.indexOf('\t', start), text.indexOf('\n', start));
        wrapped = null;
      } else {
        end = cell.end();
      }
      values.add(
          wrapped == null ? text.substring(start, end).strip() : wrapped.replace("\"\"", "\""));
    } while (text.startsWith("\t", end));
    return values;
  }

  private List<String> separated(int offset) {
    List<String> values = new ArrayList<>();
    try (StringReader rest = new StringReader(text);
        JsonParser parser = CSV.createParser(rest)) {
      rest.skip(offset);
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      parser.nextToken();
      while (parser.nextToken() == JsonToken.VALUE_STRING) {
        values.add(parser.getText());
      }
      return values;
    } catch (JsonProcessingException e) {
      return List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
