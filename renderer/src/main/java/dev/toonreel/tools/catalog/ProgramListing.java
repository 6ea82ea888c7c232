package dev.toonreel.tools.catalog;

import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A move's program with numbered lines, and each note under its line. */
final class ProgramListing {
  private static final Pattern MARKED =
      Pattern.compile(
          "(?<word>^ *(?:settings|when it starts|show the|glide|set|(?:abs)?sin wave on|wait|if|else|repeat|forever|phase)\\b|\\bover\\b)"
              + "|(?<number>(?<![\\w.])-?\\d+(?:\\.\\d+)?)");

  private ProgramListing() {}

  static Html of(Move move) {
    List<Html> rows = new ArrayList<>();
    for (String line : MoveFiles.text(move).lines().toList()) {
      int number = rows.size() + 1;
      int depth = line.length() - line.stripLeading().length();
      rows.add(
          Html.of(
              "<li style=\"--depth:{}\"><code>{}</code>{}</li>\n",
              depth,
              coloured(line),
              move.info().about().notes().stream()
                  .filter(note -> note.line() == number)
                  .map(note -> Html.of("<p>{}</p>", note.text()))));
    }
    return Html.of("<ol class=\"program\">\n{}</ol>\n", rows);
  }

  private static List<Object> coloured(String line) {
    List<Object> pieces = new ArrayList<>();
    Matcher marked = MARKED.matcher(line);
    int done = 0;
    while (marked.find()) {
      pieces.add(line.substring(done, marked.start()));
      pieces.add(Html.of(marked.group("word") == null ? "<i>{}</i>" : "<b>{}</b>", marked.group()));
      done = marked.end();
    }
    pieces.add(line.substring(done));
    return pieces;
  }
}
