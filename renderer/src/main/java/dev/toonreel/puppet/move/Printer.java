package dev.toonreel.puppet.move;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the text form. */
final class Printer {
  private final StringBuilder out = new StringBuilder();

  private Printer() {}

  static String print(Program program) {
    Printer printer = new Printer();
    if (!program.settings().isEmpty()) {
      printer.line(
          0,
          program.settings().entrySet().stream()
              .map(each -> each.getKey() + " = " + each.getValue().text())
              .collect(Collectors.joining(", ", "settings: ", "")));
    }
    program.scripts().forEach(script -> printer.block(0, "when it starts", script));
    return printer.out.toString();
  }

  /** Returns a view, ease or shape as files spell it. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private void block(int depth, String header, List<Statement> body) {
    line(depth, header);
    body.forEach(statement -> statement(depth + 1, statement));
  }

  private void statement(int depth, Statement statement) {
    if (statement instanceof Statement.Show show) {
      line(depth, "show the " + word(show.view()) + " view");
    } else if (statement instanceof Statement.Glide glide) {
      Ease ease = glide.ease();
      line(
          depth,
          "glide "
              + targets(glide.targets())
              + " over "
              + seconds(glide.seconds())
              + (ease == null ? "" : " (" + word(ease) + ")"));
    } else if (statement instanceof Statement.Put put) {
      line(depth, "set " + targets(put.targets()));
    } else if (statement instanceof Statement.Wave wave) {
      line(depth, wave(wave));
    } else if (statement instanceof Statement.Wait wait) {
      line(depth, "wait " + seconds(wait.seconds()));
    } else if (statement instanceof Statement.Mark mark) {
      line(depth, "phase " + mark.phase());
    } else if (statement instanceof Statement.Repeat repeat) {
      block(depth, "repeat (" + repeat.times().text() + "):", repeat.body());
    } else if (statement instanceof Statement.Forever forever) {
      block(depth, "forever:", forever.body());
    } else if (statement instanceof Statement.If branch) {
      block(depth, "if (" + branch.test().text() + "):", branch.then());
      if (!branch.otherwise().isEmpty()) {
        block(depth, "else:", branch.otherwise());
      }
    }
  }

  private static String wave(Statement.Wave wave) {
    return word(wave.shape())
        + " wave on "
        + wave.channel().name()
        + (wave.every() ? " · every " + seconds(wave.pace()) : part("w", wave.pace()))
        + part("amp", wave.amp())
        + part("offset", wave.offset())
        + part("phase", wave.phase());
  }

  private static String part(String name, @Nullable Value value) {
    return value == null ? "" : " · " + name + " " + value.printed();
  }

  private static String targets(List<Statement.Target> targets) {
    return targets.stream()
        .map(target -> target.channel().name() + " " + target.value().printed())
        .collect(Collectors.joining(", "));
  }

  private static String seconds(Value value) {
    return value.printed() + " s";
  }

  private void line(int depth, String text) {
    out.append("  ".repeat(depth)).append(text).append('\n');
  }
}
