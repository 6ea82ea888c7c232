package dev.toonreel.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreesTest {
  private final Diagnostics diagnostics = new Diagnostics();

  private Node yaml(String text) {
    return Trees.read(SourceText.of("a.yaml", text), diagnostics);
  }

  private static Object plain(Node node) {
    if (node instanceof Node.Mapping) {
      return node.entries().stream()
          .collect(Collectors.toMap(Node.Entry::name, entry -> plain(entry.value())));
    }
    return node instanceof Node.Sequence
        ? node.items().stream().map(TreesTest::plain).toList()
        : node.text();
  }

  @Test
  void textStaysAsTyped() {
    assertThat(plain(yaml("[No, 007, 1.50, 10:30, null, 1e3]")))
        .isEqualTo(List.of("No", "007", "1.50", "10:30", "null", "1e3"));
    assertThat(plain(Trees.read(SourceText.of("a.json", "[1.50, \"No\"]"), diagnostics)))
        .isEqualTo(List.of("1.50", "No"));
  }

  @Test
  void anchorsAndMergesResolve() {
    assertThat(plain(yaml("a: &base {x: 1, y: 2}\nb: {y: 3, <<: *base}\nc: *base")))
        .isEqualTo(
            Map.of(
                "a",
                Map.of("x", "1", "y", "2"),
                "b",
                Map.of("x", "1", "y", "3"),
                "c",
                Map.of("x", "1", "y", "2")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a:\r\n  b: é\r\n",
        "\n\na:  \n\n  b: é   \n\n",
        "a:\n\tb: é\n\t\n",
        "a:\n\u00a0\u00a0b:\u00a0é",
        "---\na:\n  b: é\n---\n",
        "a:\r  b: é",
        "a:\t\n  b:\té\t\n"
      })
  void layoutMakesNoDifference(String text) {
    assertThat(plain(yaml(text))).isEqualTo(Map.of("a", Map.of("b", "é")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void byteOrderMarksAreRead(String charset) {
    assertThat(
            SourceText.decode("a", "\uFEFFa: é".getBytes(Charset.forName(charset)), Path.of(""))
                .text())
        .isEqualTo("a: é");
  }

  @Test
  void bytesThatAreNoTextAreLocated() {
    byte[] latin = "a: 1\nb: café\n".getBytes(StandardCharsets.ISO_8859_1);
    InputException refusal =
        catchThrowableOfType(
            InputException.class, () -> SourceText.decode("a.yaml", latin, Path.of("")));
    assertThat(refusal.getMessage())
        .startsWith("a.yaml:2:7: error:")
        .contains("save the file as UTF-8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a: 1\\nb: 2\\na: 3           | 3:1  | remove or rename
          a: 1\\n---\\nb: 2            | 2:1  | remove the ---
          `place: #fff`                | 1:8  | "#fff"
          say: Look: a dog             | 1:10 | in quotes
          a:\\n  - b: 1\\n   c: 2      | 3:4  | line it up
          a:\\n  b: 1\\n\\tc: 2        | 3:1  | indent with spaces
          a: {b: 1\\nc: 2              | 1:4  | close it
          a: "open\\nb: 2              | 1:4  | close it
          a: {say: ${name}}            | 1:11 | in quotes
          say: *sigh*                  | 1:11 | in quotes
          say: !boo now                | 1:6  | in quotes
          a: &a [*a]                   | 1:8  | in quotes
          `say: We are #1`             | 1:13 | in quotes
          """)
  void slipsGetTheirPlaceAndCure(String text, String place, String cure) {
    diagnostics.attempt(() -> yaml(text.replace("\\n", "\n").replace("\\t", "\t")));
    assertThat(diagnostics.list()).hasSize(1);
    Diagnostic found = diagnostics.list().get(0);
    assertThat(found.line() + ":" + found.column()).isEqualTo(place);
    assertThat(found.fix()).contains(cure);
  }

  @Test
  void aRemarkIsNoSlip() {
    yaml("say: Hello  # a remark\nplace: meadow #default\nscript: # none yet");
    assertThat(diagnostics.list()).isEmpty();
  }

  @Test
  void aliasesCannotExplode() {
    StringBuilder bomb = new StringBuilder("a0: &a0 [x, x, x, x, x, x, x, x, x]\n");
    for (int i = 1; i < 12; i++) {
      bomb.append(
          "a%d: &a%d [%s]\n"
              .formatted(i, i, String.join(", ", Collections.nCopies(9, "*a" + (i - 1)))));
    }
    assertThatThrownBy(() -> yaml(bomb.toString()))
        .hasMessageContaining("aliases expand past the limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.yaml", "a.json"})
  void nestingIsBounded(String name) {
    assertThatThrownBy(() -> Trees.read(SourceText.of(name, "[".repeat(50_000)), diagnostics))
        .hasMessageContaining("nesting 64 deep");
  }

  @Test
  void aFaultShowsItsLineAndACaret() {
    Location at = SourceText.of("a.yaml", "cast:\n  body: dgo\n").at(2, 9);
    assertThat(InputException.unknown("body", "dgo", List.of("cat", "dog"), at).getMessage())
        .isEqualTo(
            """
            a.yaml:2:9: error: unknown body "dgo"
                body: dgo
                      ^
              fix: did you mean "dog"?""");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.yaml", "a.json"})
  void anOverlongScriptIsRefusedBeforeTheRestIsParsed(String name) {
    String group = "{\"steps\": [" + "0,".repeat(99_999) + "0]},\n";
    SourceText source = SourceText.of(name, "{\"script\": [" + group + group + "0, }}}");
    assertThatThrownBy(() -> Trees.read(source, new Diagnostics()))
        .hasMessageContaining(name + ":3:1: error: the script is past the limit of 200,000 steps");
  }
}
