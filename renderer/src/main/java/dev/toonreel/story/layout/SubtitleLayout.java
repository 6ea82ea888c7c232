package dev.toonreel.story.layout;

import dev.toonreel.source.Numbers;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Screenplay.TimeStamp;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads SRT and WebVTT into rows, one for each voice of a cue. */
final class SubtitleLayout {
  private static final Pattern TIMES =
      Pattern.compile(Stamps.TIME + " *+--> *+" + Stamps.TIME + ".*");
  private static final Pattern ANY_TIMES =
      Pattern.compile("(?m)^ *+" + Stamps.TIME + " *+--> *+\\d");
  private static final Pattern VOICE = Pattern.compile("-? *+<v(?:\\.[^ <>]*+)? ++([^<>]++)>");
  private static final Pattern TAG =
      Pattern.compile("</v>|<\\d[\\d:.]++>|</?(?:lang|ruby|rt)[^<>\\n]{0,40}+>");

  private static final Pattern TURN = Pattern.compile("(?:[-–—](?!-)|>>++) *+");

  private final List<ScriptRow> read = new ArrayList<>();
  private String lastShown = "";

  private SubtitleLayout() {}

  static boolean fits(Page page) {
    return page.whole().has(ANY_TIMES);
  }

  static List<ScriptRow> rows(Page page) {
    Italics.erase(page, TAG);
    Entities.read(page);
    SubtitleLayout layout = new SubtitleLayout();
    List<ScriptRow> lines = Rows.of(page);
    for (int i = 0; i < lines.size(); ) {
      Matcher times = lines.get(i).text().matcher(TIMES);
      int end = i + 1;
      if (times.matches()) {
        while (end < lines.size()
            && !(lines.get(end).opens() && (end > i + 1 || isName(lines, end, false)))
            && !lines.get(end).text().is(TIMES)
            && !isName(lines, end, true)) {
          end++;
        }
        layout.cue(lines.subList(i + 1, end), Stamps.seconds(times, 1), Stamps.seconds(times, 5));
      } else if (!isName(lines, i, false)) {
        layout.read.add(lines.get(i).as(Sort.NOTE));
      }
      i = end;
    }
    return layout.read;
  }

  /** Tells whether a line is the name or number of the cue below. */
  private static boolean isName(List<ScriptRow> lines, int index, boolean onlyNumber) {
    return index + 1 < lines.size()
        && !lines.get(index + 1).opens()
        && lines.get(index + 1).text().is(TIMES)
        && (!onlyNumber || Numbers.isNumber(lines.get(index).text().shape()));
  }

  private void cue(List<ScriptRow> lines, double start, double end) {
    List<ScriptRow> voices = new ArrayList<>();
    for (ScriptRow line : lines) {
      Span text = line.text();
      Matcher voice = text.matcher(VOICE);
      if (voices.isEmpty()
          && (lines.size() > 1 || end - start < 0.1)
          && text.typed().equals(lastShown)) {
        // Captions that roll up show each line again.
        read.add(line.as(Sort.NOTE));
      } else if (voice.lookingAt()) {
        voices.add(line.under(Sort.NAMED, text.group(voice, 1), text.from(voice.end())));
      } else if (voices.isEmpty()
          || text.opensWith(TURN)
          || Prefix.read(Form.COLON, text)
              .filter(label -> Tells.isTitled(label.name()))
              .isPresent()) {
        voices.add(line.as(text.opensWith(TURN) ? Sort.ITEM : Sort.TEXT, text.after(TURN)));
      } else {
        ScriptRow above = voices.remove(voices.size() - 1);
        voices.add(above.as(above.sort(), above.text().through(text)));
      }
    }
    lastShown = lines.isEmpty() ? "" : lines.get(lines.size() - 1).text().typed();
    // Several voices share a cue's time by the length of their words.
    double rate =
        Math.max(0, end - start)
            / Math.max(1, voices.stream().mapToInt(row -> row.text().length()).sum());
    double from = start;
    for (ScriptRow voice : voices) {
      double to = from + rate * voice.text().length();
      read.add(voice.opening(true).at(Optional.of(new TimeStamp(from, OptionalDouble.of(to)))));
      from = to;
    }
  }
}
