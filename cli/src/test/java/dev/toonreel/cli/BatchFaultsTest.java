package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Batches that once were wrong without a word. */
class BatchFaultsTest {
  private static final String TINY = "size: 32x18\nfps: 4\nplace: white\n";
  private static final String GREETING =
      TINY + "vars: {name: friend}\nscript: [{caption: 'Hello ${name}, number ${id}'}]\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  /** Runs a batch into the folder {@code out}; {@code @} stands for the test's folder. */
  private Call batch(String call) {
    return Call.of(
        Stream.of(("batch --out-dir @out " + call).split(" ", -1))
            .map(arg -> arg.replace("@", folder + "/"))
            .toArray());
  }

  private String[] list(String name) {
    return folder.resolve(name).toFile().list();
  }

  @ParameterizedTest
  @ValueSource(strings = {"@dir", "@dir/a.yaml @dir/link.yaml"})
  void aLinkOutOfTheRootFailsAlone(String scenes) throws IOException {
    write("dir/a.yaml", TINY + "script: [{caption: Hi}]");
    Files.createSymbolicLink(
        folder.resolve("dir/link.yaml"),
        write("secret.yaml", TINY + "script: [{caption: Secret}]"));
    Call call = batch(scenes + " --root @dir --format srt");
    assertThat(call.exit()).isEqualTo(2);
    assertThat(call.err())
        .contains("link.yaml is outside the root", "1 rendered")
        .doesNotContain("null");
    assertThat(list("out")).containsExactlyInAnyOrder(".toonreel", "a.srt");
  }

  @Test
  void aShorterClipLeavesNoOldFrames() throws IOException {
    write("a.yaml", TINY + "duration: 1");
    batch("@a.yaml --format png");
    write("out/a/notes.png", "mine");
    write("a.yaml", TINY + "duration: 0.5");
    assertThat(batch("@a.yaml --format png").err()).doesNotContain("warning");
    assertThat(list("out/a")).containsExactlyInAnyOrder("0000.png", "0001.png", "notes.png");
  }

  @Test
  void aRenamedColumnIsNamedUnlessTheValueIsSet() throws IOException {
    write("a.yaml", GREETING);
    write("rows.csv", "id,guest\n1,Ada\n");
    assertThat(batch("@a.yaml --data @rows.csv --format srt").err())
        .contains("\"guest\" is not used", "${name}");
    assertThat(folder.resolve("out/a-1.srt")).content().contains("Hello friend");
    assertThat(batch("@a.yaml --data @rows.csv --format srt --set name=Bo").err())
        .doesNotContain("warning");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--name ${name}", "--size huge", "--shard 0/2", "--colour"})
  void aRefusedRunLeavesNoReport(String slip) throws IOException {
    write("a.yaml", GREETING);
    Path rows = write("rows.csv", "id,name\n1,Ada\n2,Ada\n");
    String call = " @a.yaml --data @rows.csv --format srt --report ";
    assertThat(batch("--force" + call + "@r.json").exit()).isZero();
    assertThat(batch(slip + call + "@r.json").exit()).isEqualTo(2);
    assertThat(folder.resolve("r.json")).doesNotExist();
    assertThat(batch(slip + call + "@rows.csv").exit()).isEqualTo(2);
    assertThat(rows).exists();
  }

  @Test
  void linksInCirclesGiveNoJavaText() throws IOException {
    write("a.yaml", TINY + "script: [{caption: Hi}]");
    Files.createSymbolicLink(
        Files.createDirectories(folder.resolve("packs/sub")).resolve("up"), Path.of(".."));
    Path out = Files.createSymbolicLink(folder.resolve("out"), Path.of("out"));
    assertThat(batch("@a.yaml --format srt").err()).contains(out + " is a link that leads nowhere");
    Files.delete(out);
    assertThat(batch("@a.yaml --packs @packs --format srt").exit()).isZero();
  }

  @Test
  void aFolderThatCannotBeReadIsNamed() throws IOException {
    Path shut = write("dir/shut/a.yaml", TINY).getParent();
    shut.toFile().setReadable(false, false);
    try {
      assumeFalse(Files.isReadable(shut), "root reads anything");
      assertThat(batch("@dir").err())
          .contains("cannot read the folder " + shut + ": Permission denied");
    } finally {
      shut.toFile().setReadable(true);
    }
  }

  @Test
  void aStyleIsNoSceneButItsChangeRendersAgain() throws IOException {
    write("dir/brand.style.yaml", "extends: classic\nplace: red\n");
    write("dir/team.cast.yaml", "cast: {ada: {body: person}}\n");
    write("dir/a.yaml", "style: brand.style.yaml\nscript: []\nsize: 32x18\nfps: 1\nduration: 1\n");
    assertThat(batch("@dir --format gif").err()).contains("1 rendered, 0 skipped, 0 failed");
    String glob = "@dir/a.yaml @dir/brand.style.yaml @dir/team.cast.yaml --format gif";
    assertThat(batch(glob).err()).contains("0 rendered, 1 skipped, 0 failed");
    write("dir/brand.style.yaml", "extends: classic\nplace: blue\n");
    assertThat(batch(glob).err()).contains("1 rendered");
    assertThat(batch(glob + " --loops 2").err()).contains("1 rendered");
  }
}
