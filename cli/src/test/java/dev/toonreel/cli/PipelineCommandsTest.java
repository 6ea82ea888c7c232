package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Digest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineCommandsTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  /** Runs a call in which {@code @} stands for the folder. */
  private int run(String call) {
    String[] args =
        Stream.of(call.split(" ", -1))
            .map(arg -> arg.replace("@", folder + "/"))
            .toArray(String[]::new);
    return Main.run(
        new Terminal(InputStream.nullInputStream(), out, new PrintWriter(err, true), false), args);
  }

  private void writeScene() throws IOException {
    Files.writeString(
        folder.resolve("s.yaml"),
        "size: 32x18\nfps: 2\nplace: white\nvars: {x: 0.5}\ncast: {ada: {body: person, x: '${x}'}}\n");
  }

  @Test
  void batchExitsByItsWorstFailure() throws IOException {
    writeScene();
    Files.writeString(folder.resolve("rows.csv"), "x\n0.2\nfar\n");
    String call = "batch @s.yaml --data @rows.csv --out-dir @out --format gif,srt";
    assertThat(run(call)).isEqualTo(2);
    assertThat(err.toString())
        .contains("rows.csv:3: failed: s-2", "found \"far\"", "1 rendered, 0 skipped, 1 failed");
    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder(".toonreel", "s-1.gif", "s-1.srt");
    assertThat(run(call + " --shard 1/2")).isZero();
    assertThat(out.toString(StandardCharsets.UTF_8)).isEmpty();

    Files.createDirectories(
        folder
            .resolve("jammed/.toonreel")
            .resolve(new Digest().add("s-1.gif").hex())
            .resolve("in the way"));
    assertThat(run(call.replace("@out", "@jammed"))).isEqualTo(1);
  }

  @Test
  void joinTakesTheOptionsThatThePartsWereRenderedWith() throws IOException {
    writeScene();
    String options = " --set x=0.2 --quality draft --threads 1";
    assertThat(run("render @s.yaml --part 1/2 -o @1.mp4" + options)).isZero();
    assertThat(run("render @s.yaml --part 2/2 -o @2.mp4" + options)).isZero();
    assertThat(run("join @s.yaml @2.mp4 @1.mp4 -o @all.mp4")).isEqualTo(2);
    assertThat(run("join @s.yaml @2.mp4 @1.mp4 -o @all.mp4 --json" + options)).isZero();
    assertThat(out.toString(StandardCharsets.UTF_8)).contains("\"frames\":8");
    assertThat(run("render @s.yaml --part 1/2 --from 1 -o @1.mp4")).isEqualTo(2);
  }

  @Test
  void diffExitsWithThreeIfTheMotionDiffers() {
    assertThat(run("diff sway sway --body dog")).isZero();
    assertThat(run("diff sway breathe --json")).isEqualTo(3);
    assertThat(out.toString(StandardCharsets.UTF_8))
        .contains("\"same\":false", "\"kind\":\"channel\",\"name\":\"rot\"");
    assertThat(run("diff sway @missing.move")).isEqualTo(2);
  }
}
