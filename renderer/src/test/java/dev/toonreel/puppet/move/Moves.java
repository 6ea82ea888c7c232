package dev.toonreel.puppet.move;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Short ways to make moves and takes in tests. */
final class Moves {
  static final Channels PERSON = new Channels(JointSet.TWOS.joints());
  static final Channels DOG = new Channels(JointSet.FOURS.joints());

  private Moves() {}

  static Move text(String text) {
    return MoveFiles.parse(SourceText.of("test.move", text), "test", new Diagnostics());
  }

  static Move json(String json) {
    return MoveFiles.parse(SourceText.of("test.json", json), "test", new Diagnostics());
  }

  /** Returns a move's text from lines split by ";", of which "|" starts another script. */
  static String script(String lines) {
    return ("when it starts\n  " + lines).replace(";", "\n  ").replace("|", "\nwhen it starts\n  ")
        + "\n";
  }

  static Move builtIn(String id) {
    return MoveFiles.read(
        BuiltIns.folder("moves").resolve(id + ".move"), Location.CALL, new Inputs());
  }

  static String resource(String name) {
    try (InputStream in = Moves.class.getResourceAsStream(name)) {
      return Inputs.text(name, in).text();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Take take(Move move, Channels body) {
    return Take.of(move, body, Map.of(), Map.of(), 1, new Diagnostics());
  }

  static Take take(String lines) {
    return take(text(script(lines)), DOG);
  }

  static double at(Take take, double time, String channel) {
    return take.poseAt(time)[take.channels().names().indexOf(channel)];
  }

  static List<Diagnostic> faults(Runnable load) {
    InputException refusal = catchThrowableOfType(InputException.class, load::run);
    assertThat(refusal).as("a refusal").isNotNull();
    return refusal.diagnostics();
  }
}
