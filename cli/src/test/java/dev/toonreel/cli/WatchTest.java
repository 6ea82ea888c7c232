package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
  private static final String SCENE = "size: 32x18\nfps: 1\nduration: 1\n";

  @TempDir Path folder;

  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
  private Thread watcher;

  private void watch(Object... args) {
    PrintWriter err =
        new PrintWriter(new StringWriter()) {
          @Override
          public void println(String line) {
            lines.add(line);
          }
        };
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false);
    String[] call =
        Stream.concat(Stream.of(args), Stream.of("--watch", "-o", folder.resolve("out/%d.png")))
            .map(String::valueOf)
            .toArray(String[]::new);
    watcher = new Thread(() -> Main.run(terminal, call));
    watcher.start();
  }

  @AfterEach
  void stop() throws InterruptedException {
    if (watcher != null) {
      watcher.interrupt();
      watcher.join();
    }
  }

  /** Returns all that is said up to the status line of the next try. */
  private String next() throws InterruptedException {
    StringBuilder said = new StringBuilder();
    while (!said.toString().endsWith("; watching\n")) {
      String line = lines.poll(60, TimeUnit.SECONDS);
      assertThat(line).as("a status line after: %s", said).isNotNull();
      said.append(line).append('\n');
    }
    return said.toString();
  }

  /** Saves as careful editors do: under another name, and then by renaming. */
  private Path save(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.move(
        Files.writeString(folder.resolve("saving~"), text),
        folder.resolve(name),
        StandardCopyOption.ATOMIC_MOVE);
  }

  private BufferedImage picture() throws IOException {
    return ImageIO.read(folder.resolve("out/0.png").toFile());
  }

  @Test
  void aSceneIsRenderedAfterEachSaveAndMayBeBrokenMeanwhile() throws Exception {
    watch("render", folder.resolve("a.yaml"));
    assertThat(next()).contains("no file", "not rendered");
    save("a.yaml", SCENE + "place: red");
    assertThat(next()).contains("wrote").hasLineCount(1);
    save("a.yaml", SCENE + "plaec: red");
    assertThat(next()).contains("a.yaml:4:1: error", "not rendered");
    assertThat(picture().getRGB(0, 0)).isEqualTo(0xffff0000);
    save("a.yaml", SCENE + "place: art/sky.svg");
    assertThat(next()).contains("not rendered");
    save(
        "art/sky.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 9'><rect width='16' height='9' fill='blue'/></svg>");
    assertThat(next()).contains("wrote");
    assertThat(picture().getRGB(5, 5)).isEqualTo(0xff0000ff);
  }

  @Test
  void aPackThatAppearsInAScenesFolderIsFound() throws Exception {
    Files.createDirectory(folder.resolve("packs"));
    watch(
        "render",
        save(
            "a.yaml",
            SCENE + "place: red\npacks: [packs]\ncast: {a: dog}\nscript: [{who: a, does: tilt}]"));
    assertThat(next()).contains("unknown move");
    save("packs/tilt.move", "when it starts\n  set rot 9");
    assertThat(next()).contains("wrote");
  }

  @Test
  void aPreviewFollowsItsMoveAndANewSidecar() throws Exception {
    Path move = save("a.move", "when it starts\n  set head 10");
    watch("preview", move, "--size", "96x96", "--for", 1, "--fps", 1);
    assertThat(next()).contains("wrote");
    BufferedImage first = picture();
    Files.writeString(move, "  set head 40", StandardOpenOption.APPEND);
    assertThat(next()).contains("not rendered");
    save("a.move", "when it starts\n  set head 10");
    assertThat(next()).contains("wrote");
    assertThat(Pictures.gap(first, picture())).isZero();
    save("a.about.yaml", "mood: laughing");
    assertThat(next()).contains("wrote");
    assertThat(Pictures.gap(first, picture())).isPositive();
  }

  @Test
  void whatNoSaveCanMendEndsTheCall() {
    Path gif = folder.resolve("a.gif");
    assertThat(
            List.of(
                Call.of("render", "-", "--watch", "-o", gif),
                Call.of(
                    "render", folder.resolve("a.yaml"), "--watch", "-o", folder.resolve("a.avi")),
                Call.of("preview", "swya", "--watch", "-o", gif),
                Call.of("preview", "sway", "--watch", "--size", "32x32", "-o", gif)))
        .extracting(Call::exit)
        .containsOnly(2);
    assertThat(folder).isEmptyDirectory();
  }
}
