package dev.toonreel.story.layout;

import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.commonmark.node.Node;

/** Reads a table by the headings of its columns: Visual and Audio, Speaker and Line, or a cast. */
final class TableRows {
  private static final Set<String> SPEAKER =
      Set.of(
          "speaker",
          "character",
          "characters",
          "who",
          "name",
          "role",
          "person",
          "personaje",
          "personnage",
          "figur",
          "personagem");
  private static final Pattern PIECE =
      Pattern.compile(
          "(?i:<br ?/?>)|(?<=[.!?\"”)\\]*])(?<!"
              + Span.SHORTENED
              + ")[ /]++(?=\\p{Lu})(?=(?:"
              + Span.SHORTENED
              + "|[\\p{L}\\d' -]){1,30}+(?:[(*][^()*]{0,60}+[)*] *+)?:)");
  private static final Pattern EMPTY = Pattern.compile("(?i)[-–—. ]*+|n/a|\\(?none\\)?");
  private static final Pattern COUNTER = Pattern.compile("[\\d\\W]++s?|\\S++ \\d++");

  private final List<Span> columns;
  private final int speaker;
  private final int speech;

  /** The column that holds "Name: words", where no heading says that any is spoken; else -1. */
  private final int labelled;

  private TableRows(List<List<Span>> lines) {
    this.columns = lines.get(0);
    this.speaker = find(column -> SPEAKER.contains(Words.bare(column.shape())));
    int spoken = find(TableRows::isSpoken);
    this.speech =
        spoken >= 0 || speaker < 0
            ? spoken
            : find(column -> column.shape().matches("(?i)texte?|texto"));
    this.labelled =
        speech >= 0
            ? -1
            : IntStream.range(0, columns.size())
                .filter(
                    i ->
                        lines.stream().filter(cells -> isLabelled(cells.get(i))).count()
                            >= (columns.get(i).shape().matches("(?i)voices?|sound") ? 1 : 2))
                .findFirst()
                .orElse(-1);
  }

  private static boolean isLabelled(Span cell) {
    return Prefix.read(Prefix.Form.COLON, cell)
        .filter(
            label ->
                HeaderWords.like(label.name()).isEmpty()
                    && (Tells.isQuoted(label.rest()) || Tells.endsSentence(label.rest())))
        .isPresent();
  }

  static List<ScriptRow> read(Page page, Node table) {
    List<List<Span>> lines =
        MarkdownLayout.children(table).stream()
            .flatMap(part -> MarkdownLayout.children(part).stream())
            .map(
                line ->
                    MarkdownLayout.children(line).stream()
                        .map(cell -> MarkdownLayout.span(page, cell))
                        .toList())
            .toList();
    return read(page.line(table.getSourceSpans().get(0).getLineIndex() + 1), lines);
  }

  /** Tells whether cells are the headings of a script's columns. */
  static boolean areHeadings(List<Span> cells) {
    TableRows table = new TableRows(List.of(cells));
    return table.speech >= 0
        && cells.stream()
            .allMatch(
                cell ->
                    Tells.words(cell).size() <= 4
                        && !Tells.endsSentence(cell)
                        && !cell.shape().contains(":"))
        && (table.speaker >= 0
            || table.find(column -> !isSpoken(column) && HeaderWords.like(column).isPresent())
                >= 0);
  }

  /**
   * Reads a table's cells, line by line. The first line has its headings, and all have as many
   * cells.
   */
  static List<ScriptRow> read(Span heading, List<List<Span>> lines) {
    TableRows reader = new TableRows(lines);
    List<ScriptRow> rows = new ArrayList<>(List.of(ScriptRow.of(Sort.NOTE, heading)));
    lines.stream().skip(1).forEach(cells -> rows.addAll(reader.line(cells)));
    return rows;
  }

  private int find(Predicate<Span> wanted) {
    return IntStream.range(0, columns.size())
        .filter(i -> wanted.test(columns.get(i)))
        .findFirst()
        .orElse(-1);
  }

  static boolean isSpoken(Span column) {
    return Namesakes.isNarrator(Words.bare(column.before(Tells.BRACKETED).shape()))
        || Tells.words(column).stream()
            .anyMatch(word -> word.matches("dialog(ue)?|narration|voiceover|vo|audio"))
        || HeaderWords.like(column).equals(Optional.of(Header.AUDIO));
  }

  private List<ScriptRow> line(List<Span> cells) {
    List<Span> filled = cells.stream().filter(cell -> !cell.is(EMPTY)).toList();
    if (filled.isEmpty()) {
      return List.of();
    } else if (speech < 0
        && labelled < 0
        && (speaker >= 0
            || find(column -> HeaderWords.like(column).equals(Optional.of(Header.ACTION))) < 0)) {
      Span whole = filled.get(0).through(filled.get(filled.size() - 1));
      return List.of(
          speaker < 0 || cells.get(speaker).is(EMPTY)
              ? ScriptRow.of(Sort.NOTE, whole)
              : member(cells.get(speaker), whole));
    }
    List<ScriptRow> seen = new ArrayList<>();
    List<ScriptRow> heard = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      Span cell = cells.get(i);
      Span column = columns.get(i);
      if (cell.is(EMPTY) || (i == speaker && speech >= 0 && !cells.get(speech).is(EMPTY))) {
        continue;
      }
      boolean named = speaker >= 0 && !cells.get(speaker).is(EMPTY);
      boolean follows = named && i > speech;
      if (i == speech
          && named
          && HeaderWords.exact(cells.get(speaker)).filter(Header::isCue).isPresent()) {
        heard.add(ScriptRow.of(Sort.CELL, cell).under(Sort.CELL, cells.get(speaker), cell));
      } else if (i == speech && named) {
        heard.add(ScriptRow.of(Sort.NAMED, cell).under(Sort.NAMED, cells.get(speaker), cell));
      } else if (i == labelled) {
        cell.split(PIECE).forEach(piece -> heard.add(ScriptRow.of(Sort.TEXT, piece)));
      } else if (isPicture(column)
          && (Tells.endsSentence(cell) || cell.split(PIECE).size() > 1)
          && !Tells.talks(cell)
          && !Tells.isQuoted(cell)
          && Cues.header(cell).isEmpty()) {
        seen.add(ScriptRow.of(Sort.ACTION, cell));
      } else if (isSpoken(column) || (HeaderWords.like(column).isPresent() && !cell.is(COUNTER))) {
        cell.split(PIECE)
            .forEach(
                piece ->
                    (isSpoken(column) || (follows && Character.isLowerCase(piece.first()))
                            ? heard
                            : seen)
                        .add(ScriptRow.of(Sort.CELL, piece).under(Sort.CELL, column, piece)));
      } else {
        seen.add(ScriptRow.of(Sort.NOTE, cell));
      }
    }
    // What is seen sets the scene for what is said, whichever column comes first. But a bare
    // "jumps" after a line is its speaker's.
    seen.addAll(heard);
    return seen;
  }

  /**
   * "On screen" heads what is seen, and not words to show, in a table with no other such column.
   */
  private boolean isPicture(Span column) {
    return column.shape().matches("(?i)on[ -]?screen")
        && find(
                other ->
                    HeaderWords.like(other)
                        .filter(header -> header == Header.ACTION || header == Header.PLACE)
                        .isPresent())
            < 0;
  }

  private static ScriptRow member(Span name, Span line) {
    Page page = line.page();
    Span rest = line.from(name.end());
    for (int i = rest.start(); i < rest.end(); i++) {
      if (page.shape().charAt(i) == '|') {
        page.erase(i, i + 1);
        page.write(i, i == rest.start() ? ' ' : ',');
      }
    }
    return ScriptRow.of(Sort.CAST, rest).under(Sort.CAST, name, rest.from(rest.start()));
  }
}
