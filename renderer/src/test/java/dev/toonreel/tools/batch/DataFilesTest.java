package dev.toonreel.tools.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.source.InputException;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFilesTest {
  private static final Set<String> USED = new TreeSet<>(List.of("first_name", "note"));

  @TempDir Path folder;

  private List<Row> read(String file, String text) throws IOException {
    return DataFiles.read(Files.writeString(folder.resolve(file), text), USED);
  }

  private static String shown(Row row) {
    return row.faults().isEmpty()
        ? new Variables(List.of(row.values())).fill("${first_name}=${note}", row.at())
        : "line " + row.faults().get(0).line();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "first_name,note\nAda,007\nNo,\"1,50\"",
        "\ufefffirst_name,note\r\nAda,007\r\nNo,\"1,50\"\r\n",
        "First Name;NOTE\nAda;007\nNo;1,50\n",
        "sep=;\nfirst_name;note\nAda;007\nNo;1,50\n",
        "first_name\tnote\nAda\t007\n\t\nNo\t1,50\n",
        " first name , note \n Ada , 007 \nNo, \"1,50\"\n",
        "Guests, by first name,\nNote\n,,\n\nfirst_name,note,\nAda,007,\n,,\n\nNo,\"1,50\",\n,,\n",
        ",first_name,note\n0,Ada,007\n1,No,\"1,50\"\n",
        "first_name,note\nAda,007\nfirst_name,note\nNo,\"1,50\"\n",
        "{\"first_name\": \"Ada\", \"note\": \"007\"}\r\n\r\n{\"First name\": \"No\", \"note\": \"1,50\"}"
      })
  void exportsGiveTheSameRows(String text) throws IOException {
    assertThat(read("rows.csv", text))
        .map(DataFilesTest::shown)
        .containsExactly("Ada=007", "No=1,50");
  }

  @Test
  void aBrokenRowTakesNoOtherWithIt() throws IOException {
    String text =
        "first_name,note\nA,\"two\nlines\"\nB,\"open\nC,c\nD,\"d\"\nE,too,many\nF\nG,\"open\nH,\n";
    assertThat(read("rows.csv", text))
        .map(DataFilesTest::shown)
        .containsExactly(
            "A=two\nlines", "line 4", "C=c", "D=d", "line 7", "line 8", "line 9", "H=");
  }

  @Test
  void emptyCellsBetweenTabsKeepTheirPlace() throws IOException {
    assertThat(read("rows.tsv", "first_name\tage\tnote\n\t\thi\nAda\t\t\n"))
        .map(DataFilesTest::shown)
        .containsExactly("=hi", "Ada=");
  }

  @Test
  void aCommaInATsvOfOneColumnIsText() throws IOException {
    assertThat(read("rows.tsv", "note\nHello, you\n").get(0).values())
        .containsEntry("note", "Hello, you");
  }

  @Test
  void jsonValuesStayAsTypedAndABrokenLineFailsAlone() throws IOException {
    List<Row> rows =
        read(
            "rows.jsonl",
            "{\"first_name\": \n[1]\n{\"a\": 1.50, \"b\": null, \"c\": {\"d\": [true, \"null\"]}}\n");
    assertThat(rows.subList(0, 2)).map(DataFilesTest::shown).containsExactly("line 1", "line 2");
    assertThat(rows.get(2).values())
        .isEqualTo(Map.of("a", "1.50", "c.d.1", "true", "c.d.2", "null"));
    assertThat(read("rows.json", "[\n{\"first_name\": \"A\",\n\"note\": 1e3}]"))
        .map(DataFilesTest::shown)
        .containsExactly("A=1e3");
  }

  @ParameterizedTest
  @CsvSource({
    "a.csv,'Ada,hi\nBo,ho','${first_name}, ${note}'",
    "a.csv,'note,Note\n1,2',two columns are named",
    "a.csv,'first_name,note',no rows",
    "a.csv,'',no rows",
    "a.xlsx,PK,export the sheet as CSV"
  })
  void whatCannotBeReadNamesItsCause(String file, String text, String cause) {
    assertThatThrownBy(() -> read(file, text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Property(seed = "8", tries = 300)
  void aQuotedValueComesBackAndLinesAreCounted(
      @ForAll @Chars({'"', ',', ';', '\t', '\n', ' ', 'a', '\\', '#'}) @StringLength(max = 8)
          String value) {
    String text = "first_name,note\nA,\"" + value.replace("\"", "\"\"") + "\"\nB,b\n";
    List<Row> rows = Table.find(SourceText.of("rows.csv", text), USED).rows();
    assertThat(rows).map(DataFilesTest::shown).containsExactly("A=" + value, "B=b");
    assertThat(rows.get(1).at().line()).isEqualTo(text.lines().count());
  }

  @Test
  void inATsvOnlyQuotesAroundAWholeCellAreQuotes() throws IOException {
    String text =
        "first_name\tnote\n\"Big\" Rex\t5\" tall\n\"A\"\t\"say \"\"hi\"\"\nthen\"\nB\t\"open\nC\t6\"\n\"D\" or \"E\"\t\"\"";
    assertThat(read("rows.tsv", text))
        .map(DataFilesTest::shown)
        .containsExactly(
            "\"Big\" Rex=5\" tall", "A=say \"hi\"\nthen", "B=\"open", "C=6\"", "\"D\" or \"E\"=");
  }
}
