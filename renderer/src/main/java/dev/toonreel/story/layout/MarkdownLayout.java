package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Reads Markdown's headings, tables, links and front matter into rows. */
final class MarkdownLayout {
  private static final Pattern HASHES = Pattern.compile("#{1,6}+");
  private static final Pattern CLOSING_HASHES = Pattern.compile(" #++$");
  private static final Pattern BREAK = Pattern.compile("(?i)<br ?/?>");
  private static final Pattern FENCE = Pattern.compile("---++");

  /** Lists and quotations are read line by line, and in a script no indent or fence hides code. */
  private static final Parser PARSER =
      Parser.builder()
          .extensions(List.of(TablesExtension.create()))
          .enabledBlockTypes(Set.of(org.commonmark.node.Heading.class))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .build();

  private final Page page;

  /** The rows that take the place of a line, by its number. */
  private final Map<Integer, List<ScriptRow>> replaced = new HashMap<>();

  private MarkdownLayout(Page page) {
    this.page = page;
  }

  static List<ScriptRow> rows(Page page) {
    MarkdownLayout layout = new MarkdownLayout(page);
    // Italics is read already, and between two fences the script would be one span of code.
    Node document =
        PARSER.parse(
            page.shape().toString().replace('*', 'x').replace('_', 'x').replace("```", "xxx"));
    children(document).forEach(layout::eraseLinks);
    children(document).forEach(layout::block);
    for (MatchResult gap : Italics.found(page, BREAK)) {
      page.erase(gap.start(), gap.end());
      page.write(gap.start(), ' ');
    }
    Entities.read(page);
    List<ScriptRow> rows = new ArrayList<>();
    for (ScriptRow row : Rows.of(page)) {
      rows.addAll(layout.replaced.getOrDefault(row.text().at().line(), List.of(row)));
    }
    return withFrontMatter(rows);
  }

  static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  static Span span(Page page, Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    if (spans.isEmpty()) {
      return page.whole().none();
    }
    SourceSpan last = spans.get(spans.size() - 1);
    return page.whole()
        .between(spans.get(0).getInputIndex(), last.getInputIndex() + last.getLength());
  }

  private void eraseLinks(Node block) {
    for (Node node : children(block)) {
      Span whole = span(page, node);
      int address =
          node instanceof Link || node instanceof Image ? whole.shape().lastIndexOf("](") : -1;
      if (node instanceof Code && whole.length() > 2) {
        page.erase(whole.start(), whole.start() + 1);
        page.erase(whole.end() - 1, whole.end());
      } else if (address > 0
          && (!(node instanceof Link link)
              || link.getDestination().matches(".*[/#].*|.*\\.\\w+"))) {
        // Of a picture, what is left is a direction that tells what it shows.
        page.erase(whole.start(), whole.start() + 1);
        page.erase(whole.start() + address + (node instanceof Image ? 1 : 0), whole.end());
      } else if (!(node instanceof Link || node instanceof Image)) {
        eraseLinks(node);
      }
    }
  }

  private void block(Node block) {
    List<Integer> lines =
        block.getSourceSpans().stream().map(span -> span.getLineIndex() + 1).toList();
    if (block instanceof TableBlock) {
      lines.forEach(line -> replaced.put(line, List.of()));
      replaced.put(lines.get(0), TableRows.read(page, block));
    } else if (block instanceof org.commonmark.node.Heading) {
      Span line = page.line(lines.get(0));
      // A rule right under a speech is no underline.
      if (line.startsWithAny("#")
          || (lines.size() == 2
              && !line.shape().contains(":")
              && !Tells.endsSentence(line)
              && !line.startsWithAny("([*-"))) {
        lines.forEach(each -> replaced.put(each, List.of()));
        replaced.put(
            lines.get(0),
            List.of(ScriptRow.of(Sort.HEADING, line.after(HASHES).before(CLOSING_HASHES))));
      }
    }
  }

  /** A key of the front matter that is no header is a note, and never a speaker. */
  private static List<ScriptRow> withFrontMatter(List<ScriptRow> rows) {
    if (rows.size() < 3
        || !rows.get(0).text().is(FENCE)
        || rows.get(1).opens()
        || !Character.isLowerCase(rows.get(1).text().first())) {
      return rows;
    }
    int end = 1;
    while (end < rows.size() && !rows.get(end).text().is(FENCE) && !rows.get(end).opens()) {
      end++;
    }
    boolean inCast = false;
    for (int i = 1; i < end && end < rows.size() && rows.get(end).text().is(FENCE); i++) {
      ScriptRow row = rows.get(i);
      Optional<Prefix> key = Prefix.read(Form.COLON, row.text()).filter(label -> row.indent() == 0);
      Optional<Header> header =
          key.flatMap(label -> HeaderWords.exact(label.name())).filter(Header::isCue);
      inCast = key.isPresent() ? header.equals(Optional.of(Header.CAST)) : inCast;
      rows.set(i, inCast || header.isPresent() ? row : row.as(Sort.NOTE));
    }
    return rows;
  }
}
