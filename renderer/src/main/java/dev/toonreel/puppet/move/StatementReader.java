package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the statements that fit on one line, with a method for each. */
final class StatementReader {
  private static final List<String> WAVE_PARTS = List.of("w", "every", "amp", "offset", "phase");

  private final Tokens tokens;
  private final ValueReader values;
  private final Location at;

  StatementReader(Tokens tokens, Draft draft) {
    this.tokens = tokens;
    this.values = new ValueReader(tokens, draft);
    this.at = tokens.at(0);
  }

  /** Reads the rest of a line, whose keyword has been read. */
  Statement read(String keyword) {
    Statement statement =
        switch (keyword) {
          case "show" -> show();
          case "glide" -> glide();
          case "set" -> set();
          case "sin" -> wave(WaveShape.SIN);
          case "abssin" -> wave(WaveShape.ABSSIN);
          case "wait" -> pause();
          case "phase" -> phase();
          default -> throw new IllegalArgumentException(keyword);
        };
    tokens.expectEnd();
    return statement;
  }

  private Statement show() {
    tokens.usage("show the side view");
    tokens.skip("the");
    View view = tokens.oneOf("view", View.class);
    tokens.expect("view");
    return new Statement.Show(view, at);
  }

  private Statement glide() {
    tokens.usage("glide head 10, dy 3 over 0.2 s (out)");
    List<Statement.Target> targets = values.targets(over());
    tokens.expect("over");
    Value seconds = values.seconds();
    Ease ease = null;
    if (tokens.skip("(")) {
      ease = tokens.oneOf("ease", Ease.class);
      tokens.expect(")");
    }
    return new Statement.Glide(targets, seconds, ease, at);
  }

  /** Finds where a glide's channels end, or the word that stands in the place of {@code over}. */
  private int over() {
    int slip = tokens.size();
    for (int i = tokens.size() - 1; i > 0; i--) {
      Tokens.Token token = tokens.get(i);
      if (token.is("over")) {
        return i;
      }
      if (token.kind() == Tokens.Kind.WORD
          && tokens.get(i + 1).kind() == Tokens.Kind.NUMBER
          && tokens.get(i + 2).is("s")) {
        slip = i;
      }
    }
    tokens.seek(slip);
    throw tokens.expected("\"over\" and the time that the glide takes");
  }

  private Statement set() {
    tokens.usage("set head 10, dy 3");
    for (int i = 2; i < tokens.size(); i++) {
      if (tokens.get(i).is("over") && tokens.get(tokens.size() - 1).is("s")) {
        throw InputException.of(
            "syntax", tokens.at(i), "set takes no time", "write glide in place of set");
      }
    }
    return new Statement.Put(values.targets(tokens.size()), at);
  }

  private Statement wave(WaveShape shape) {
    tokens.usage(Printer.word(shape) + " wave on tail · every 0.4 s · amp 10");
    tokens.expect("wave", "on");
    int end = values.separator(tokens.size());
    for (int i = tokens.position() + 1; i < end; i++) {
      if (WAVE_PARTS.contains(tokens.get(i).text()) && i + 1 < end) {
        tokens.seek(i);
        throw tokens.expected("\"·\" or a comma");
      }
    }
    Statement.Channel channel = values.channel(end);
    Map<String, Value> parts = new HashMap<>();
    while (!tokens.atEnd()) {
      wavePart(parts);
    }
    Value every = parts.get("every");
    Value pace = every != null ? every : parts.get("w");
    Value amp = parts.get("amp");
    if (pace == null || amp == null) {
      throw tokens.error("this wave needs " + (pace == null ? "\"every\" or \"w\"" : "\"amp\""));
    }
    return new Statement.Wave(
        shape, channel, every != null, pace, amp, parts.get("offset"), parts.get("phase"), at);
  }

  private void wavePart(Map<String, Value> parts) {
    if (!tokens.skip("·") && !tokens.skip(",")) {
      throw tokens.expected("\"·\" or a comma");
    }
    Location partAt = tokens.here();
    String part = tokens.oneOf("wave part", WAVE_PARTS);
    if (parts.put(part, part.equals("every") ? values.seconds() : values.value()) != null) {
      throw InputException.of(
          "duplicate-key", partAt, Names.quoted(part) + " is given twice", "remove one of them");
    }
    if (parts.containsKey("w") && parts.containsKey("every")) {
      throw InputException.of(
          "duplicate-key",
          partAt,
          "\"w\" and \"every\" both give the wave's pace",
          "remove one of them");
    }
  }

  private Statement pause() {
    tokens.usage("wait 0.5 s");
    return new Statement.Wait(values.seconds(), at);
  }

  private Statement phase() {
    tokens.usage("phase crouch");
    if (tokens.atEnd()) {
      throw tokens.expected("the phase's name");
    }
    Statement phase = Draft.phase(tokens.typed(1, tokens.size()), tokens.here(), at);
    tokens.seek(tokens.size());
    return phase;
  }
}
