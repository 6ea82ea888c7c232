package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.toonreel.RenderOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Stops real processes in the middle of a render. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class SignalTest {
  @TempDir Path folder;
  private Process child;

  /** Renders a very long film, and says when it is under way. */
  static final class Endless {
    public static void main(String[] outputs) throws IOException {
      RenderOptions.Progress progress =
          (done, frames) -> {
            if (done == 3) {
              System.out.println("under way");
            }
          };
      Renderer.render(
          Films.reel(Films.of(Films::square), 5_000_000),
          Stream.of(outputs).map(Path::of).toList(),
          Films.settings(1).withProgress(progress));
    }

    private Endless() {}
  }

  private void start(String... outputs) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Endless.class.getName()));
    Stream.of(outputs).forEach(name -> command.add(folder.resolve(name).toString()));
    child = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    assertThat(child.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("under way");
  }

  @AfterEach
  void endChild() throws InterruptedException {
    child.destroyForcibly().waitFor();
  }

  @Test
  void sigtermLeavesOnlyTheOlderFile() throws Exception {
    Path older = Files.writeString(folder.resolve("a.mp4"), "older");
    start("a.mp4", "frames/%d.png");
    child.destroy();
    assertThat(child.waitFor()).isEqualTo(128 + 15);
    assertThat(Films.contents(folder)).containsExactly("a.mp4");
    assertThat(older).hasContent("older");
  }

  @Test
  void aLeftoverIsClearedOnlyOnceItsProcessIsDead() throws Exception {
    start("a.gif");
    List<String> theirs = Films.contents(folder);
    Reel reel = Films.reel(Films.of(Films::square), 2);
    Films.render(reel, folder.resolve("a.gif"));
    assertThat(theirs).isNotEmpty();
    assertThat(Films.contents(folder)).containsAll(theirs).contains("a.gif");

    child.destroyForcibly().waitFor();
    Films.render(reel, folder.resolve("a.gif"));
    assertThat(Films.contents(folder)).containsExactly("a.gif");
  }

  @Test
  void onlyVideosLoadFfmpeg() throws IOException {
    start("a.gif", "%d.png", "a.srt");
    Path libraries = Path.of("/proc", Long.toString(child.pid()), "maps");
    assumeTrue(Files.exists(libraries));
    assertThat(Files.readString(libraries))
        .contains("libjvm")
        .doesNotContain("libavutil", "jnijavacpp");
  }
}
