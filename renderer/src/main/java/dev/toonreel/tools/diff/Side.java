package dev.toonreel.tools.diff;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** What one argument of a diff names. */
sealed interface Side extends Closeable {
  /** A scene or a plain script. */
  record Scripted(SourceText source) implements Side {}

  /** A move, by its id or path. */
  record Solo(String move) implements Side {}

  /** A trace that was saved earlier. */
  record Traced(SavedTrace trace) implements Side {
    @Override
    public void close() throws IOException {
      trace.close();
    }
  }

  @Override
  default void close() throws IOException {}

  /** Tells a side's kind by its ending, else its content; {@code -} reads {@code in}. */
  static Side of(String name, InputStream in, Library library) throws IOException {
    if (name.equals("-")) {
      return of(Inputs.text("<stdin>", in));
    }
    Path file = Inputs.resolve(name, Location.CALL);
    String ending = Names.ending(file);
    if (ending.equals("move")
        || (!Files.isRegularFile(file) && library.find(Kind.MOVE, name).isPresent())) {
      return new Solo(name);
    }
    if (ending.equals("jsonl") || ending.equals("ndjson")) {
      return new Traced(
          new SavedTrace(name, Files.newInputStream(library.inputs().open(file, Location.CALL))));
    }
    SourceText source = library.inputs().text(file, Location.CALL);
    boolean pack =
        ending.equals("json")
            && !isTrace(source)
            && Kind.of(Trees.read(source, new Diagnostics())).equals(Optional.of(Kind.MOVE));
    return pack ? new Solo(name) : of(source);
  }

  private static Side of(SourceText source) throws IOException {
    return isTrace(source)
        ? new Traced(
            new SavedTrace(
                source.name(),
                new ByteArrayInputStream(source.text().getBytes(StandardCharsets.UTF_8))))
        : new Scripted(source);
  }

  private static boolean isTrace(SourceText source) {
    return Pattern.compile("\\s*\\{\\s*\"(frame|time|actors)\"").matcher(source.text()).lookingAt();
  }
}
