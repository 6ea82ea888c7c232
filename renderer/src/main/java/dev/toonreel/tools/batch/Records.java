package dev.toonreel.tools.batch;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Splits delimited text into records. After one with a stray quote it goes on at the next line. */
final class Records {
  private static final CsvFactory CSV =
      CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

  /** One record and the line that it starts on; with no cells, its quotes are broken. */
  record Cells(int line, List<String> values) {
    boolean broken() {
      return values.isEmpty();
    }
  }

  private final String text;
  private final char separator;
  private final List<Cells> found = new ArrayList<>();
  private int line = 1;
  private int offset;

  private Records(String text, char separator) {
    this.text = text;
    this.separator = separator;
  }

  /** Returns up to {@code most} records, without those whose cells are all empty. */
  static List<Cells> read(SourceText source, char separator, int most) {
    Records records = new Records(source.text(), separator);
    while (records.offset < source.text().length() && records.found.size() < most) {
      records.readOn(most);
    }
    return records.found;
  }

  private void readOn(int most) {
    try (StringReader rest = new StringReader(text);
        JsonParser parser = CSV.createParser(rest)) {
      rest.skip(offset);
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      while (found.size() < most && parser.nextToken() == JsonToken.START_ARRAY) {
        List<String> values = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          values.add(parser.getText());
        }
        if (!values.stream().allMatch(value -> Names.normal(value).isEmpty())) {
          found.add(new Cells(line, values));
        }
        pass(1 + values.stream().flatMapToInt(String::chars).filter(c -> c == '\n').count());
      }
      offset = text.length();
    } catch (JsonProcessingException e) {
      found.add(new Cells(line, List.of()));
      pass(1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void pass(long lines) {
    for (long i = 0; i < lines; i++) {
      int end = text.indexOf('\n', offset);
      offset = end < 0 ? text.length() : end + 1;
      line++;
    }
  }
}
