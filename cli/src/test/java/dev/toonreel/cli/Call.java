package dev.toonreel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** One call of the command line, made in this process. */
record Call(int exit, String out, String err) {
  static Call of(Object... args) {
    return withInput("", args);
  }

  static Call withInput(String in, Object... args) {
    return on(false, in, args);
  }

  static Call on(boolean watched, String in, Object... args) {
    return on(new ByteArrayOutputStream(), watched, in, args);
  }

  /** Returns the standard output of a call that must succeed. */
  static byte[] bytes(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Call call = on(out, false, "", args);
    assertThat(call.exit()).as(call.err()).isZero();
    return out.toByteArray();
  }

  private static Call on(ByteArrayOutputStream out, boolean watched, String in, Object[] args) {
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(in.getBytes(StandardCharsets.UTF_8)),
            out,
            new PrintWriter(err, true),
            watched);
    int exit = Main.run(terminal, Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Call(exit, out.toString(StandardCharsets.UTF_8), err.toString());
  }
}
