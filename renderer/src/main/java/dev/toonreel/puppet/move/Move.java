package dev.toonreel.puppet.move;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A behaviour pack: a program that drives channels, and its facts. Immutable; a {@link Take} plays
 * it.
 */
public final class Move {
  private final MoveInfo info;
  private final Program program;
  private final Map<String, Double> params;

  Move(MoveInfo info, Program program) {
    this.info = info;
    this.program = program;
    this.params = Collections.unmodifiableMap(program.defaults());
  }

  public String id() {
    return info.id();
  }

  public MoveInfo info() {
    return info;
  }

  /** Returns the parameters with their defaults, in the file's order. */
  public Map<String, Double> params() {
    return params;
  }

  Program program() {
    return program;
  }

  /**
   * Returns the move with one of its "try this" changes made. A changed default still yields to a
   * body's setting, so pass the change's {@code with} to {@link Take#of} as well.
   *
   * @throws InputException if the change does not fit the program
   */
  public Move tried(About.Try change) {
    Program changed = change.line() == 0 ? program : replaced(change);
    Map<String, Value> settings = new LinkedHashMap<>(changed.settings());
    change
        .with()
        .forEach(
            (typed, number) -> {
              String name =
                  Names.find(typed, settings.keySet())
                      .orElseThrow(
                          () ->
                              InputException.unknown(
                                  "parameter", typed, settings.keySet(), change.at()));
              settings.put(
                  name,
                  new Value(Numbers.text(number, 12), new Formula.Literal(number), change.at()));
            });
    return new Move(
        info,
        new Program(Collections.unmodifiableMap(settings), changed.scripts(), changed.channels()));
  }

  private Program replaced(About.Try change) {
    List<String> lines = new ArrayList<>(Printer.print(program).lines().toList());
    String line = change.line() <= lines.size() ? lines.get(change.line() - 1) : "";
    // "amp 1" must not be found in "amp 1.4".
    Matcher found =
        Pattern.compile("(?<![\\w.])" + Pattern.quote(change.replace()) + "(?![\\w.])")
            .matcher(line);
    if (change.replace().isEmpty() || !found.find()) {
      throw InputException.of(
          "bad-try",
          change.at(),
          "line "
              + change.line()
              + " of "
              + id()
              + " does not hold "
              + Names.quoted(change.replace()),
          "count the lines as \"toonreel pack show\" prints them");
    }
    lines.set(
        change.line() - 1,
        line.substring(0, found.start()) + change.by() + line.substring(found.end()));
    SourceText text = SourceText.of(id() + " (changed)", String.join("\n", lines));
    return MoveFiles.parse(text, id(), new Diagnostics()).program();
  }

  @Override
  public String toString() {
    return id();
  }
}
