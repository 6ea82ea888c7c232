package dev.toonreel.cli;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.JsonText;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;

/** The three streams of a call: results go to {@code out}, and all else to {@code err}. */
final class Terminal {
  /** A generated file can have a fault on every line, and nobody reads past the first screens. */
  private static final int MOST_SHOWN = 500;

  private final InputStream in;
  private final OutputStream bytes;
  private final Writer out;
  private final PrintWriter err;
  private final boolean watched;
  private volatile boolean ending;

  /** Makes a terminal; it is watched if a person sees {@code err} as it is written. */
  Terminal(InputStream in, OutputStream bytes, PrintWriter err, boolean watched) {
    this.in = in;
    this.bytes = bytes;
    this.out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
    this.err = err;
    this.watched = watched;
  }

  static Terminal ofProcess() {
    // System.out hides a closed pipe and a full disk. Java cannot tell whether standard error is
    // a terminal, so the launcher says.
    return new Terminal(
        System.in,
        new StandardOutput(),
        new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true),
        Boolean.getBoolean("toonreel.terminal"));
  }

  InputStream in() {
    return in;
  }

  Writer out() {
    return out;
  }

  /** Returns the stream under {@link #out}, for a result that is no text. */
  OutputStream bytes() {
    return bytes;
  }

  PrintWriter err() {
    return err;
  }

  boolean watched() {
    return watched;
  }

  void result(String line) throws IOException {
    out.write(line + "\n");
    out.flush();
  }

  /** Writes maps, lists and records as one line of JSON. */
  void json(Object value) throws IOException {
    result(JsonText.writer().writeValueAsString(value));
  }

  void note(String line) {
    if (!ending) {
      err.println(line);
    }
  }

  void report(List<Diagnostic> diagnostics) {
    List<Diagnostic> shown =
        diagnostics.size() <= MOST_SHOWN
            ? diagnostics
            : diagnostics.stream()
                .sorted(Comparator.comparing(Diagnostic::severity))
                .limit(MOST_SHOWN)
                .toList();
    shown.forEach(each -> note(each.toString()));
    if (shown.size() < diagnostics.size()) {
      note(
          "toonreel: and "
              + (diagnostics.size() - shown.size())
              + " more; check --json lists them all");
    }
  }

  /** Says that a signal has come. What then fails in other threads is only its echo. */
  void interrupted() {
    note((watched ? "\n" : "") + "toonreel: interrupted");
    ending = true;
  }

  private static final class StandardOutput extends FileOutputStream {
    StandardOutput() {
      super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        super.write(bytes, offset, length);
      } catch (IOException e) {
        throw new IOException("cannot write to standard output: " + e.getMessage(), e);
      }
    }
  }
}
