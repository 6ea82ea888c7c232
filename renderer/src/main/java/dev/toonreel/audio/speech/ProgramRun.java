package dev.toonreel.audio.speech;

import dev.toonreel.source.Numbers;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One run of an outside program, with no shell, in a temporary folder's files that go when it is
 * closed.
 */
final class ProgramRun implements AutoCloseable {
  /** The program could not be started, so trying again is useless. */
  static final class NotStarted extends IOException {
    private static final long serialVersionUID = 1;

    NotStarted(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  private static final int LAST_BYTES = 2000;
  private static final int LAST_LINES = 3;

  private final Path folder = Files.createTempDirectory("toonreel-speech");

  /** Holds what the program reads on its standard input. */
  final Path input = folder.resolve("line.txt");

  /** Is free for the program to write. */
  final Path sound = folder.resolve("line.wav");

  final Path standardOutput = folder.resolve("output");
  private final Path standardError = folder.resolve("errors");

  ProgramRun(String text) throws IOException {
    Files.write(input, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Throws, with the program's last words, unless it ends well and in time. */
  void run(List<String> command, Path workingFolder, double seconds) throws IOException {
    Process process;
    try {
      process =
          new ProcessBuilder(command)
              .directory(workingFolder.toAbsolutePath().toFile())
              .redirectInput(input.toFile())
              .redirectOutput(standardOutput.toFile())
              .redirectError(standardError.toFile())
              .start();
    } catch (IOException e) {
      throw new NotStarted(e);
    }
    try {
      if (!process.waitFor((long) (1000 * seconds), TimeUnit.MILLISECONDS)) {
        throw failure("took over " + Numbers.text(seconds) + " s");
      } else if (process.exitValue() != 0) {
        throw failure("failed with exit code " + process.exitValue());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("was stopped");
    } finally {
      List<ProcessHandle> children = process.isAlive() ? process.descendants().toList() : List.of();
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }

  /** Returns a failure that ends with what the program last wrote to its standard error. */
  IOException failure(String what) throws IOException {
    try (InputStream in = Files.newInputStream(standardError)) {
      in.skipNBytes(Math.max(0, Files.size(standardError) - LAST_BYTES));
      List<String> lines =
          new String(in.readNBytes(LAST_BYTES), StandardCharsets.UTF_8)
              .lines()
              .map(line -> line.replaceAll("\\p{Cc}", " ").strip())
              .filter(line -> !line.isEmpty())
              .toList();
      return new IOException(
          what
              + (lines.isEmpty()
                  ? ""
                  : ": "
                      + String.join(
                          " / ",
                          lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()))));
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    }
  }
}
