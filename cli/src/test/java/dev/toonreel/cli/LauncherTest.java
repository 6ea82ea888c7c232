package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the two shell scripts, with stand-ins for Maven and for the jar. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class LauncherTest {
  @TempDir Path folder;

  private void program(String name, String body) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    file.toFile().setExecutable(true);
  }

  private Process start(Map<String, String> environment, String... command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().remove("JAVA_HOME");
    builder.environment().put("PATH", folder.resolve("path") + ":" + System.getenv("PATH"));
    builder.environment().putAll(environment);
    return builder.start();
  }

  private static String output(Process process) throws IOException, InterruptedException {
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  /**
   * Makes a checkout on a file system without links, whose build lasts until the file "go" is
   * there.
   */
  private void checkout() throws IOException {
    String launcher = Files.readString(Path.of("../toonreel"));
    Files.writeString(
        folder.resolve("toonreel"),
        launcher.replaceFirst("(?s)sources=\\(.*?\\)", "sources=(pom.xml)"));
    Files.writeString(folder.resolve("pom.xml"), "");
    Files.createDirectory(folder.resolve(".build"));
    program("path/ln", "exit 1");
    program("app/bin/toonreel", "echo ran");
    program(
        "path/mvn",
        """
        until [ -e go ]; do sleep 0.1; done
        echo >>builds
        target=$(dirname "$4")/cli/target/unpacked
        mkdir -p "$target" && cp -R app "$target/unpacked"
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"link", "file", "folder"})
  void aStaleLockIsTakenOver(String kind) throws Exception {
    checkout();
    Files.createFile(folder.resolve("go"));
    Path lock = folder.resolve(".build/lock");
    String alive = Long.toString(ProcessHandle.current().pid());
    switch (kind) {
      case "link" -> Files.createSymbolicLink(lock, Path.of(alive));
      case "file" -> Files.writeString(lock, alive);
      default -> Files.createDirectory(lock);
    }
    assertThat(output(start(Map.of(), "bash", "toonreel"))).contains("building").endsWith("ran\n");
    assertThat(lock).doesNotExist();
    assertThat(output(start(Map.of(), "bash", "toonreel"))).isEqualTo("ran\n");
  }

  @Test
  void aRealWaitSaysWhatForAndBuildsOnce() throws Exception {
    checkout();
    Process first = start(Map.of(), "bash", "toonreel");
    try {
      assertThat(first.inputReader(StandardCharsets.UTF_8).readLine()).contains("building");
      Process second = start(Map.of(), "bash", "toonreel");
      assertThat(second.inputReader(StandardCharsets.UTF_8).readLine())
          .contains("waiting for the build that process " + first.pid());
      Files.createFile(folder.resolve("go"));
      assertThat(List.of(first.waitFor(), second.waitFor())).containsOnly(0);
      assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(1);
    } finally {
      first.descendants().forEach(ProcessHandle::destroy);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_TOOL_OPTIONS, G1",
    "JDK_JAVA_OPTIONS, Parallel",
    "_JAVA_OPTIONS, G1",
    "TOONREEL_OPTS, Parallel",
    "UNRELATED, Serial"
  })
  void aCollectorThatTheEnvironmentNamesIsUsed(String variable, String collector) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    program(
        "path/java",
        "exec '"
            + java
            + "' $(echo \"$@\" | sed 's/ -jar .*//') -XX:+PrintCommandLineFlags -version");
    String flag = "-XX:+Use" + collector + "GC";
    String launcher = Path.of("src/dist/bin/toonreel").toAbsolutePath().toString();
    assertThat(output(start(Map.of(variable, flag), "sh", launcher, "--version")))
        .containsPattern("(?m)^-XX:.*" + Pattern.quote(flag));
  }
}
