package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the parts of a script that only look like dialogue: its cast list, sections of notes, and
 * exercises.
 */
final class Sections {
  private static final Set<String> ASIDE = Words.row("labels", "aside");
  private static final Set<String> EXERCISE = Words.row("labels", "exercise");
  private static final Pattern QUESTION = Pattern.compile("(?i)(?:q|question) ?\\d*+ *+[:.]");
  private static final Pattern ANSWER = Pattern.compile("(?i)(?:a|answer) ?\\d*+ *+[:.]");

  private final List<ScriptRow> rows;
  private final List<ScriptRow> read = new ArrayList<>();
  private final CastRows casts;
  private int next;

  private Sections(List<ScriptRow> rows) {
    this.rows = rows;
    this.casts = new CastRows(rows);
  }

  static List<ScriptRow> read(List<ScriptRow> rows) {
    Sections sections = new Sections(rows);
    while (sections.next < rows.size()) {
      sections.row(rows.get(sections.next++));
    }
    return sections.read;
  }

  private void row(ScriptRow row) {
    Optional<Prefix> label =
        row.is(Sort.NAMED, Sort.CELL) ? Optional.empty() : Prefix.likeliest(row);
    boolean heads =
        row.is(Sort.HEADING)
            || label.filter(each -> each.isMarked() && each.rest().isEmpty()).isPresent();
    Optional<CastRows.Found> cast = casts.at(next - 1, label, heads);
    if (cast.isPresent()) {
      read.addAll(cast.get().rows());
      next = cast.get().end();
    } else if (heads && isAside(row)) {
      aside(row);
    } else if (heads && isExercise(row)) {
      exercise(row);
    } else {
      read.add(row);
    }
  }

  private boolean isAside(ScriptRow row) {
    List<String> words = Tells.words(row.text());
    boolean chapters = next < rows.size() && rows.get(next).isStamped();
    return !read.isEmpty()
        && words.size() <= 6
        && words.stream().anyMatch(ASIDE::contains)
        && HeaderWords.scene(row.text()).isEmpty()
        && read.stream()
            .limit(50)
            .anyMatch(
                above ->
                    chapters
                        || above.is(Sort.HEADING, Sort.CAST)
                        || above.text().shape().contains(":"));
  }

  /** Its lists are notes. So is all of it if it calls itself notes, and no scene opens. */
  private void aside(ScriptRow heading) {
    boolean whole = heading.is(Sort.HEADING) && Tells.words(heading.text()).contains("notes");
    read.add(heading.as(Sort.NOTE));
    while (next < rows.size()
        && (rows.get(next).is(Sort.ITEM, Sort.NOTE)
            || (rows.get(next).isStamped() && !rows.get(next).opens())
            || isGloss(rows.get(next))
            || (whole
                && rows.get(next).is(Sort.TEXT)
                && HeaderWords.scene(rows.get(next).text()).isEmpty()))) {
      read.add(rows.get(next++).as(Sort.NOTE));
    }
  }

  /** Tells whether a row explains a word: "la monnaie = change". */
  private static boolean isGloss(ScriptRow row) {
    Optional<Prefix> label = Prefix.read(Form.COLON, row.text());
    if (label.isPresent()) {
      return row.is(Sort.TEXT)
          && !row.opens()
          && Character.isLowerCase(row.text().first())
          && !Tells.talks(label.get().rest())
          && !Tells.endsSentence(label.get().rest());
    }
    return row.is(Sort.TEXT)
        && (row.text().shape().contains("=")
            || (!row.opens()
                && Prefix.read(Form.DASH, row.text())
                    .filter(
                        word -> word.name().shape().contains(" ") && !Tells.isTitled(word.name()))
                    .isPresent()));
  }

  static boolean namesTask(Span heading) {
    List<String> words = Tells.words(heading);
    return words.size() <= 4 && words.stream().map(Words::bare).anyMatch(EXERCISE::contains);
  }

  private boolean isExercise(ScriptRow heading) {
    return namesTask(heading.text())
        && HeaderWords.scene(heading.text()).isEmpty()
        && next < rows.size()
        && isTask(rows.get(next))
        && read.stream()
                .limit(50)
                .filter(above -> Prefix.read(Form.COLON, above.text()).isPresent())
                .count()
            > 1;
  }

  private void exercise(ScriptRow heading) {
    read.add(heading.as(Sort.NOTE));
    while (next < rows.size()
        && (isTask(rows.get(next))
            || (rows.get(next).is(Sort.TEXT) && rows.get(next).text().opensWith(ANSWER)))) {
      read.add(rows.get(next++).as(Sort.NOTE));
    }
  }

  private static boolean isTask(ScriptRow row) {
    return row.is(Sort.TEXT, Sort.ITEM)
        && (row.text().opensWith(QUESTION)
            || (row.is(Sort.ITEM) && Prefix.read(Form.COLON, row.text()).isEmpty()));
  }
}
