package dev.toonreel.puppet.move;

import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of a move's text that holds more than a comment.
 *
 * @param margin the spaces and tabs before it
 * @param at the place of its first word
 */
record CodeLine(String margin, String text, Location at) {
  /** Returns a file's lines, without their comments. */
  static List<CodeLine> of(SourceText source) {
    List<CodeLine> lines = new ArrayList<>();
    for (int number = 1; number <= source.lineCount(); number++) {
      String typed = source.line(number);
      String code = typed.contains("#") ? typed.substring(0, typed.indexOf('#')) : typed;
      if (code.isBlank()) {
        continue;
      }
      Draft.checkLimit(
          code.length(),
          Limits.MOVE_LINE_CHARACTERS,
          "%,d characters a line",
          source.at(number, 1));
      Draft.checkLimit(
          lines.size() / 2.0, Limits.STEPS, "%,d statements a move", source.at(number, 1));
      String text = Tokens.tidy(code).stripLeading();
      int margin = code.length() - text.length();
      if (!text.isEmpty()) {
        lines.add(
            new CodeLine(
                code.substring(0, margin).replace("\ufeff", ""),
                text,
                source.at(number, margin + 1)));
      }
    }
    return lines;
  }

  /** Returns how far the line is indented, with tab stops that far apart. */
  int indent(int tab) {
    int columns = 0;
    for (int i = 0; i < margin.length(); i++) {
      columns += margin.charAt(i) == '\t' ? tab - columns % tab : 1;
    }
    return columns;
  }

  boolean hasTab() {
    return margin.contains("\t");
  }

  boolean hasSpace() {
    return margin.chars().anyMatch(c -> c != '\t');
  }
}
