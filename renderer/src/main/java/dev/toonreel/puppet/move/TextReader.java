package dev.toonreel.puppet.move;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads the text form: its scripts and blocks. A faulty line is reported and passed over. */
final class TextReader {
  private static final List<String> KEYWORDS =
      List.of(
          "glide",
          "set",
          "sin",
          "abssin",
          "wait",
          "show",
          "if",
          "else",
          "repeat",
          "forever",
          "phase",
          "when",
          "settings");
  private static final List<String> OPENERS = List.of("when", "if", "else", "repeat", "forever");
  private static final String START =
      "start a script with the line \"when it starts\", and indent its statements";

  private final List<CodeLine> lines;
  private final int tab;
  private final Draft draft;
  private int next;

  private TextReader(List<CodeLine> lines, int tab, Diagnostics faults) {
    this.lines = lines;
    this.tab = tab;
    this.draft = new Draft(faults);
  }

  static Program read(SourceText source, Diagnostics faults) {
    List<CodeLine> lines = CodeLine.of(source);
    return new TextReader(lines, tabWidth(lines, source), faults).program(source);
  }

  /** Where tabs and spaces are mixed, finds the tab width under which the file makes sense. */
  private static int tabWidth(List<CodeLine> lines, SourceText source) {
    Optional<CodeLine> tabbed = lines.stream().filter(CodeLine::hasTab).findFirst();
    if (tabbed.isEmpty() || lines.stream().noneMatch(CodeLine::hasSpace)) {
      return 4;
    }
    Map<String, Integer> readings = new HashMap<>();
    for (int width : List.of(2, 4, 8)) {
      Diagnostics faults = new Diagnostics();
      faults
          .attempt(() -> new TextReader(lines, width, faults).program(source))
          .filter(program -> !faults.hasErrors())
          .ifPresent(program -> readings.put(Printer.print(program), width));
    }
    if (readings.size() > 1) {
      throw InputException.of(
          "indentation",
          tabbed.get().at(),
          "tabs and spaces are mixed, so the blocks depend on how wide a tab is",
          "indent with spaces alone or tabs alone");
    }
    return readings.values().stream().findFirst().orElse(4);
  }

  private Program program(SourceText source) {
    while (next < lines.size()) {
      CodeLine line = lines.get(next++);
      Tokens tokens = new Tokens(line.text(), line.at());
      String keyword = keyword(tokens);
      if (keyword.equals("settings")) {
        settings(tokens);
      } else if (keyword.equals("when")) {
        script(line, tokens);
      } else {
        if (!keyword.isEmpty()) {
          draft.report(
              InputException.of("indentation", line.at(), "this statement is in no script", START));
        }
        skipStrays(line);
      }
    }
    return draft.finish(source.at(1, 1), START);
  }

  /** Reads on to the next script, so that a missing first line is one fault and not many. */
  private void skipStrays(CodeLine first) {
    while (next < lines.size() && !startsTopLevel(lines.get(next))) {
      statement(first, new ArrayList<>(), 0);
    }
  }

  private static boolean startsTopLevel(CodeLine line) {
    String word = new Tokens(line.text(), line.at()).peek().text();
    return word.equals("when") || word.equals("settings");
  }

  /** Reads a line's first word. An unknown one is reported, and gives the nearest if that helps. */
  private String keyword(Tokens tokens) {
    tokens.usage("glide head 10 over 0.2 s");
    String word = tokens.peek().text();
    if (word.equals("wave")) {
      draft.report(
          InputException.of(
              "syntax", tokens.here(), "a wave needs its shape", "write sin wave or abssin wave"));
      return "";
    }
    Optional<String> keyword = draft.attempt(() -> tokens.oneOf("statement", KEYWORDS));
    if (keyword.isPresent()) {
      return keyword.get();
    }
    String nearest = Names.nearest(word, KEYWORDS).orElse("");
    if (tokens.get(1).is(":") && !tokens.get(2).is("")) {
      draft.settingLost();
    }
    tokens.next();
    return nearest.equals("when") && tokens.peek().is("it") ? nearest : "";
  }

  private void settings(Tokens tokens) {
    tokens.usage("settings: depth = 12, times = 2");
    tokens.skip(":");
    ValueReader values = new ValueReader(tokens, draft);
    while (!tokens.atEnd()) {
      int end = values.separator(tokens.size());
      if (draft.attempt(() -> setting(tokens, end)).isEmpty()) {
        draft.settingLost();
      }
      tokens.seek(end + 1);
    }
  }

  private String setting(Tokens tokens, int end) {
    int name = tokens.position();
    if (tokens.peek().kind() != Tokens.Kind.WORD) {
      throw tokens.expected("a parameter's name");
    }
    tokens.next();
    tokens.expect("=");
    return draft.setting(
        tokens.typed(name, name + 1), tokens.at(name), tokens.typed(name + 2, end), tokens.here());
  }

  private void script(CodeLine line, Tokens tokens) {
    tokens.usage("when it starts");
    header(
        tokens,
        () -> {
          tokens.expect("it", "starts");
          return line;
        });
    draft.script(block(line, 0), line.at());
  }

  /** Reads the lines that are indented under one. */
  private List<Statement> block(CodeLine parent, int depth) {
    Draft.checkDepth(depth, parent.at());
    List<Statement> block = new ArrayList<>();
    CodeLine first = next < lines.size() ? lines.get(next) : parent;
    int strayIndent = -1;
    while (nextIsUnder(parent)) {
      CodeLine line = lines.get(next);
      int indent = line.indent(tab);
      if (indent != first.indent(tab) && indent != strayIndent) {
        strayIndent = indent;
        misindented(line, first);
      }
      statement(parent, block, depth);
    }
    return draft.block(block);
  }

  private boolean nextIsUnder(CodeLine parent) {
    return next < lines.size() && lines.get(next).indent(tab) > parent.indent(tab);
  }

  private void misindented(CodeLine line, CodeLine first) {
    String fault =
        line.indent(tab) > first.indent(tab)
            ? "this line is indented, but the line above opens no block"
            : "this line's indentation matches no block above it";
    String fix =
        "line it up with line "
            + first.at().line()
            + (line.hasTab() == first.hasTab() ? "" : "; one has tabs and the other spaces");
    draft.report(InputException.of("indentation", line.at(), fault, fix));
  }

  private void statement(CodeLine parent, List<Statement> block, int depth) {
    CodeLine line = lines.get(next++);
    draft.countStatement(line.at());
    Tokens tokens = new Tokens(line.text(), line.at());
    String keyword = keyword(tokens);
    switch (keyword) {
      case "if" -> branch(line, tokens, depth).ifPresent(block::add);
      case "repeat" -> repeat(line, tokens, depth).ifPresent(block::add);
      case "forever" ->
          block.add(new Statement.Forever(bare("forever:", line, tokens, depth), line.at()));
      case "else", "when", "settings" -> misplaced(keyword, line, parent, depth);
      case "" -> skipOrphans(line, depth);
      default ->
          draft
              .attempt(() -> new StatementReader(tokens, draft).read(keyword))
              .ifPresent(block::add);
    }
  }

  private Optional<Statement> branch(CodeLine line, Tokens tokens, int depth) {
    tokens.usage("if (depth > 10):");
    Optional<Value> test = header(tokens, new ValueReader(tokens, draft)::condition);
    List<Statement> then = body(line, depth);
    List<Statement> otherwise = otherwise(line, depth);
    return test.map(value -> new Statement.If(value, then, otherwise, line.at()));
  }

  private List<Statement> otherwise(CodeLine branch, int depth) {
    if (next == lines.size() || lines.get(next).indent(tab) != branch.indent(tab)) {
      return List.of();
    }
    CodeLine line = lines.get(next);
    Tokens tokens = new Tokens(line.text(), line.at());
    if (!tokens.skip("else")) {
      return List.of();
    }
    next++;
    if (tokens.skip("if")) {
      Draft.checkDepth(depth + 1, line.at());
      return branch(line, tokens, depth + 1).stream().toList();
    }
    return bare("else:", line, tokens, depth);
  }

  private Optional<Statement> repeat(CodeLine line, Tokens tokens, int depth) {
    tokens.usage("repeat (3):");
    Optional<Value> times = header(tokens, new ValueReader(tokens, draft)::condition);
    List<Statement> body = body(line, depth);
    return times.map(value -> new Statement.Repeat(value, body, line.at()));
  }

  /** Reads a block whose first line is its keyword alone. */
  private List<Statement> bare(String usage, CodeLine line, Tokens tokens, int depth) {
    tokens.usage(usage);
    header(tokens, () -> line);
    return body(line, depth);
  }

  /** Reads the rest of a line that opens a block; its colon may be left out. */
  private <T> Optional<T> header(Tokens tokens, Supplier<T> content) {
    return draft.attempt(
        () -> {
          T read = content.get();
          if (tokens.skip(":") && !tokens.atEnd()) {
            throw InputException.of(
                "syntax",
                tokens.here(),
                "nothing may follow the colon",
                "put this on the next line, indented");
          }
          tokens.expectEnd();
          return read;
        });
  }

  private List<Statement> body(CodeLine line, int depth) {
    boolean ranOn = line.text().matches(".*:.*\\S.*");
    if (!nextIsUnder(line) && !ranOn) {
      draft.report(
          InputException.of(
              "indentation",
              line.at(),
              "this block is empty",
              "indent the lines that belong to it further than this one"));
    }
    return block(line, depth + 1);
  }

  private void misplaced(String keyword, CodeLine line, CodeLine parent, int depth) {
    if (keyword.equals("else")) {
      draft.report(
          InputException.of(
              "indentation", line.at(), "this else follows no if", "line it up with its if"));
    } else {
      draft.report(
          InputException.of(
              "indentation",
              line.at(),
              Names.quoted(keyword)
                  + " cannot stand inside the block of line "
                  + parent.at().line(),
              "remove the indentation before it"));
    }
    if (OPENERS.contains(keyword)) {
      block(line, depth + 1);
    } else {
      draft.settingLost();
    }
  }

  /** Reads what hangs from an unknown statement, which may have been meant to open a block. */
  private void skipOrphans(CodeLine line, int depth) {
    if (nextIsUnder(line)) {
      block(line, depth + 1);
      otherwise(line, depth);
    }
  }
}
