package dev.toonreel.tools.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.media.Format;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.tools.parts.Share;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClipNamesTest {
  @TempDir Path folder;

  private Trial trial(String rows) throws IOException {
    Trial trial = new Trial(folder);
    trial.write("hi.yaml", Trial.GREETING);
    trial.write("rows.csv", rows);
    trial.name = "${name}";
    return trial;
  }

  @Test
  void aRowsTextIsNeverAPathOrAPattern() throws Exception {
    Trial trial = trial("name\n../up\n/etc/x\nC:\\x\n${row}\nNUL\n.toonreel\n");
    trial.run();
    assertThat(trial.files())
        .containsExactly(
            "${row}.vtt", "C__x.vtt", "NUL_.vtt", "_._up.vtt", "_etc_x.vtt", "_toonreel.vtt");

    trial.write("rows.csv", "name\n50%d\n");
    trial.formats = List.of(Format.PNG);
    trial.run();
    assertThat(trial.files()).contains("50%d/0000.png", "50%d/0002.png");
  }

  @Property(seed = "8", tries = 300)
  void noValueAddsOrLeavesAFolder(
      @ForAll @Chars({'.', '/', '\\', ' ', 'a', '\0', '\n', ':'}) @StringLength(max = 6)
          String value) {
    NameTemplate template = new NameTemplate("${a}/${a}", List.of(Format.MP4));
    if (value.chars().allMatch(c -> c == ' ')) {
      assertThatThrownBy(() -> template.fill(List.of(Map.of("a", value)), "s", 1, Location.CALL))
          .hasMessageContaining("empty");
    } else {
      Path path =
          Path.of("/out")
              .resolve(template.fill(List.of(Map.of("a", value)), "s", 1, Location.CALL))
              .normalize();
      assertThat(path.getParent().getParent()).isEqualTo(Path.of("/out"));
    }
  }

  @Test
  void aLinkDoesNotLeadAClipOutOfTheFolder() throws Exception {
    Trial trial = trial("name\naway\nhome\n");
    Path away = Files.createDirectory(folder.resolve("away"));
    Files.createSymbolicLink(Files.createDirectory(trial.out).resolve("away"), away);
    trial.name = "${name}/${scene}-${row}.vtt";
    assertThat(trial.rendered()).containsExactly("home/hi-2");
    assertThat(away).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Ada\nBo\nAda", "Ada\nBo\nADA", "a/b\nBo\na:b", "Zo\u00eb\nBo\nZoe\u0308"})
  void clashesAreRefusedOnEveryShardBeforeAnythingIsWritten(String rows) throws Exception {
    Trial trial = trial("name\n" + rows);
    for (int k = 1; k <= 3; k++) {
      trial.shard = new Share(k, 3);
      assertThatThrownBy(trial::run)
          .hasMessageContaining("rows.csv:4:1")
          .hasMessageContaining("clashes with the clip of line 2");
    }
    assertThat(trial.out).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "../${name},inside --out-dir",
    "/tmp/${name},inside --out-dir",
    "${nmae},did you mean \"name\"",
    "${name}.gif,add --format gif"
  })
  void aWrongTemplateIsAFaultOfTheCall(String name, String message) throws Exception {
    Trial trial = trial("name\nAda\n");
    trial.name = name;
    assertThatThrownBy(trial::batch)
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anEmptyOrEndlessNameFailsItsRowAlone() throws Exception {
    assertThat(trial("name,age\n,1\n" + "x".repeat(251) + ",2\nAda,3\n").rendered())
        .containsExactly("Ada");
  }

  @Test
  void aColumnNamedRowCountsOnlyInATemplateOfTheUsers() throws Exception {
    Trial trial = trial("name,row\nAda,F\n");
    trial.name = "${row}";
    assertThat(trial.rendered()).containsExactly("F");
    trial.name = null;
    assertThat(trial.rendered()).containsExactly("hi-1");
  }
}
