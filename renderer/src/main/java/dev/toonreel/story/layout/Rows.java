package dev.toonreel.story.layout;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a page into rows, and takes off what any layout may have: bullets, numbers, remarks. */
final class Rows {
  private static final Pattern RULE = Pattern.compile("[-=_~*•·—─━⸻ ]{3,}+|[—⸻]|```.*|~~~.*");
  private static final Pattern REMARK =
      Pattern.compile(
          "//|#(?!\\d)|(?i:todo|p\\.?s\\.?|n\\.?b\\.?|tbd)(?:[ :]|$)|https?://\\S++$|\\d{1,3}\\.?$|\\((?:MORE|CONTINUED)\\)$|CONTINUED:?(?: ++\\(?\\d{1,3}[.)]?)*+$"
              + "|(?i:page|spread|página|seite)s? (?:[\\d–-]{1,7}|one|two|three|four|five|six|seven|eight|nine|ten)[.:]?$");
  private static final Pattern QUOTED = Pattern.compile("(?:> *+){1,9}+");
  private static final Pattern BULLET =
      Pattern.compile(
          "(?:[-*+–](?![^*]*+\\*$(?<= \\*))|\\(?\\d{1,4}[.)]|\\d{1,3} ?[-:](?= +\\D)|[a-h]\\)) ++|[•●○◦▪‣·] *+|-(?=\\p{L})|\\d{1,3}[.)](?=\\p{L})");
  private static final Pattern EMOJI =
      Pattern.compile(
          "(?:[\\p{So}\\p{Sk}\\x{fe0f}\\x{200d}](?<![♪♫`]) *+){1,9}+(?=[\\p{L}(\\[*\"“])");
  private static final Pattern PAGE =
      Pattern.compile("(?i)^(?:pages?|spread) [\\d–-]{1,7} *+[:.–—-](?= ++\\S)");
  private static final Pattern FRAME = Pattern.compile("[-=~]{2,}+");
  private static final Pattern FRAME_END = Pattern.compile("(?<![-=~])[-=~]{2,}+$");
  private static final Pattern GUTENBERG =
      Pattern.compile("(?m)^[* ]*+(START|END) OF TH(?:E|IS) PROJECT GUTENBERG.*");

  private Rows() {}

  /** Returns a row for each line that holds anything. */
  static List<ScriptRow> of(Page page) {
    List<ScriptRow> rows = new ArrayList<>();
    boolean opens = true;
    int labelled = 0;
    for (int number = 1; number <= page.source().lineCount(); number++) {
      Span line = page.line(number);
      String typed = page.source().line(number);
      if (!line.isEmpty()) {
        rows.add(
            new ScriptRow(Sort.TEXT, line, line.none(), indent(typed), opens, Optional.empty()));
      }
      opens = line.isEmpty() && (opens || typed.replace('\u00a0', ' ').isBlank());
      labelled += typed.contains(":") && !typed.strip().startsWith("#") ? 1 : 0;
      if (labelled > Limits.STEPS || rows.size() > 4 * Limits.STEPS) {
        throw InputException.of(
            "limit", line.at(), "the script is past the limit of 200,000 steps");
      }
    }
    return rows;
  }

  private static int indent(String line) {
    return line.chars().takeWhile(c -> c <= ' ' || c == '\u00a0').map(c -> c == '\t' ? 4 : 1).sum();
  }

  /** Erases what stands between two marks, and returns it as notes. */
  static List<Note> remarks(Page page, String opening, String closing) {
    List<Note> notes = new ArrayList<>();
    String shape = page.shape().toString();
    for (int from = shape.indexOf(opening); from >= 0; from = shape.indexOf(opening, from)) {
      int end = shape.indexOf(closing, from + opening.length());
      if (end < 0) {
        break;
      }
      notes.add(new Note(new Span(page, from, end + closing.length())));
      page.erase(from, end + closing.length());
      from = end;
    }
    return notes;
  }

  /** Reads the marks at the start of each row. */
  static List<ScriptRow> unmarked(List<ScriptRow> rows) {
    List<ScriptRow> read = new ArrayList<>();
    // A book's pages come once each, where a royal Page 1 speaks again.
    List<String> pages =
        rows.stream().flatMap(row -> row.text().all(PAGE)).map(Span::shape).toList();
    boolean paged = pages.size() > 1 && Set.copyOf(pages).size() == pages.size();
    boolean gap = false;
    for (ScriptRow row : rows) {
      Span typed = row.text().from(row.text().start());
      Span text = paged && row.is(Sort.TEXT) ? typed.after(PAGE) : typed;
      Span words =
          row.is(Sort.TEXT)
              ? text.after(QUOTED)
              : row.is(Sort.HEADING, Sort.CELL) ? text.after(EMOJI) : text;
      ScriptRow bare = row.as(row.sort(), words).opening(row.opens() || gap);
      gap = words.isEmpty() && !row.is(Sort.NAMED, Sort.CAST);
      if (!gap) {
        read.add(row.is(Sort.TEXT) && row.time().isEmpty() ? unmarked(bare) : bare);
      }
    }
    return read;
  }

  private static ScriptRow unmarked(ScriptRow row) {
    Span text = row.text();
    if (text.is(RULE)) {
      return row.as(Sort.RULE);
    } else if (text.opensWith(REMARK)) {
      Span words = text.from(text.start() + 1);
      return text.startsWithAny("#") && HeaderWords.scene(words).isPresent()
          ? row.as(Sort.TEXT, words)
          : row.as(Sort.NOTE);
    }
    Span bare = text.after(EMOJI).after(BULLET).after(EMOJI);
    if (bare.opensWith(FRAME) && bare.endsWithAny("-=~")) {
      return row.as(Sort.HEADING, bare.after(FRAME).before(FRAME_END));
    }
    return row.as(text.after(EMOJI).opensWith(BULLET) ? Sort.ITEM : Sort.TEXT, bare);
  }

  /** Makes notes of the licence that Project Gutenberg puts round a book, but for its title. */
  static List<ScriptRow> withoutLicence(List<ScriptRow> rows, Page page) {
    int first = 0;
    int last = Integer.MAX_VALUE;
    for (MatchResult mark : Italics.found(page, GUTENBERG)) {
      first = mark.group(1).equals("START") ? mark.end() : first;
      last = mark.group(1).equals("END") ? mark.start() : last;
    }
    List<ScriptRow> book = new ArrayList<>();
    for (ScriptRow row : rows) {
      boolean within = row.text().start() >= first && row.text().start() < last;
      book.add(within || row.text().shape().startsWith("Title: ") ? row : row.as(Sort.NOTE));
    }
    return book;
  }

  /**
   * Gives a row of its own to a label that follows a direction, or a header such as "Dialogue:".
   */
  static List<ScriptRow> unwrapped(List<ScriptRow> rows) {
    List<ScriptRow> read = new ArrayList<>();
    for (ScriptRow row : rows) {
      Span rest = row.text().after(Tells.BRACKETS);
      boolean line = row.is(Sort.TEXT, Sort.ITEM);
      if (line
          && rest.start() > row.text().start()
          && Prefix.read(Form.COLON, rest)
              .filter(label -> Tells.words(label.name()).size() <= 3)
              .isPresent()) {
        read.add(row.as(Sort.TEXT, row.text().upTo(rest.start())).at(Optional.empty()));
        read.add(row.as(row.sort(), rest).opening(false));
      } else {
        Optional<Prefix> outer =
            row.is(Sort.CELL)
                ? Optional.of(Prefix.of(row).get(0))
                : line ? Prefix.read(Form.COLON, row.text()) : Optional.empty();
        read.add(
            outer
                .filter(label -> wraps(label, row.is(Sort.CELL)))
                .map(label -> row.as(Sort.TEXT, label.rest()))
                .or(() -> outer.flatMap(label -> credited(row, label)))
                .orElse(row));
      }
    }
    return read;
  }

  private static boolean wraps(Prefix outer, boolean isColumn) {
    boolean spoken =
        HeaderWords.exact(outer.name())
                .filter(each -> each == Header.AUDIO || each == Header.PART)
                .isPresent()
            || (isColumn && TableRows.isSpoken(outer.name()));
    return (spoken || isColumn)
        && Stream.of(Form.COLON, Form.DASH, Form.QUOTE)
            .flatMap(form -> Prefix.read(form, outer.rest()).stream())
            .anyMatch(
                inner ->
                    (inner.isMarked()
                            && HeaderWords.exact(inner.name()).filter(Header::isCue).isPresent())
                        || (spoken
                            && Tells.isTitled(inner.name())
                            && (inner.isMarked()
                                || Tells.isQuoted(inner.rest())
                                || Namesakes.isNarrator(inner.key()))));
  }

  /** Reads "Dialogue (Kofi): words" as Kofi's, and "Tagline (VO): words" as a narrator's. */
  private static Optional<ScriptRow> credited(ScriptRow row, Prefix label) {
    return label.brackets().stream()
        .flatMap(bracket -> Namesakes.parts(bracket).stream().limit(1))
        .filter(
            name ->
                HeaderWords.exact(label.name())
                    .filter(
                        header ->
                            (header == Header.AUDIO && !label.rest().isEmpty())
                                || ((header.isHeadline() || header == Header.PART)
                                    && Namesakes.isNarrator(Namesakes.key(name))))
                    .isPresent())
        .filter(
            name ->
                Tells.isTitled(name) && Character.isLetter(name.first()) && !Tells.isManner(name))
        .findFirst()
        .map(name -> row.under(Sort.NAMED, name, label.rest()));
  }
}
