package dev.toonreel.stage.graphics;

import dev.toonreel.audio.lips.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Splits speeches into pages by broadcast habit: few pages, each ending with a phrase, on lines of
 * about one length.
 *
 * @param columns the longest line
 */
public record Pager(int columns, Form form) {
  /** What a subtitle file takes, and a wide picture. */
  public static final Pager USUAL = new Pager(42, Form.TWO_LINES);

  private static final double PAGE_COST = 4;

  /** A page of fewer columns is gone before it can be read. */
  private static final int SHORTEST = 14;

  /** A line of fewer columns looks lost beside another, unless it is a sentence. */
  private static final int ORPHAN = 10;

  /** What a page may hold. */
  public enum Form {
    TWO_LINES,
    ONE_LINE,
    /** Text that is wrapped later, so its typed line ends need not end a page. */
    BLOCK
  }

  /**
   * A page from one break to another, with a second line from one between; that is {@code to} if
   * there is none.
   */
  private record Leaf(int from, int fold, int to) {}

  /**
   * Returns a line as its pages, which follow each other without a gap. A page comes with its first
   * word.
   */
  public List<Line> pages(Line line) {
    Phrasing text = new Phrasing(line.text(), columns);
    if (!line.translation().isBlank() && form != Form.BLOCK) {
      return new Pager(columns, Form.ONE_LINE).translated(line, text);
    }
    List<Leaf> leaves = leaves(text);
    return timed(line, text, leaves, leaves.stream().map(leaf -> "").toList());
  }

  /** Gives each page a line of the speech and a line of its translation. */
  private List<Line> translated(Line line, Phrasing text) {
    Phrasing other = new Phrasing(line.translation(), columns);
    List<Leaf> own = leaves(text);
    int count = Math.max(own.size(), linesLeft(other)[0]);
    List<Leaf> leaves =
        count == own.size()
            ? own
            : shared(
                text, IntStream.range(1, count).mapToDouble(i -> (double) i / count).toArray());
    double[] shares =
        leaves.size() == count
            ? leaves.stream()
                .skip(1)
                .mapToDouble(leaf -> (double) text.offset(leaf.from()) / line.text().length())
                .toArray()
            : IntStream.range(1, count).mapToDouble(i -> (double) i / count).toArray();
    List<Leaf> others = shared(other, shares);
    // Whichever has too few words to go round stays over several pages.
    return timed(
        line,
        text,
        IntStream.range(0, count)
            .mapToObj(i -> leaves.get((int) ((long) i * leaves.size() / count)))
            .toList(),
        IntStream.range(0, count)
            .mapToObj(i -> others.get((int) ((long) i * others.size() / count)))
            .map(leaf -> other.between(leaf.from(), leaf.to()))
            .toList());
  }

  private static List<Line> timed(
      Line line, Phrasing text, List<Leaf> leaves, List<String> translations) {
    List<Word> words = leaves.size() > 1 ? line.words() : List.of();
    double length =
        line.utterance() == null ? line.end() - line.start() : line.utterance().duration();
    double[] starts = new double[leaves.size() + 1];
    boolean worded = !words.isEmpty();
    for (int i = 1, word = 0; i < leaves.size() && worded; i++) {
      while (word < words.size() && words.get(word).offset() < text.offset(leaves.get(i).from())) {
        word++;
      }
      starts[i] = word < words.size() ? words.get(word).start() : 0;
      worded = starts[i] > starts[i - 1];
    }
    List<Line> pages = new ArrayList<>();
    for (int i = 0; i < leaves.size(); i++) {
      double from = line.start() + (worded ? starts[i] : length * i / leaves.size());
      double to =
          i + 1 == leaves.size()
              ? line.end()
              : line.start() + (worded ? starts[i + 1] : length * (i + 1) / leaves.size());
      Leaf leaf = leaves.get(i);
      String shown =
          (text.between(leaf.from(), leaf.fold()) + "\n" + text.between(leaf.fold(), leaf.to()))
              .strip();
      if (from < line.end()) {
        pages.add(line.part(from, Math.min(to, line.end()), shown, translations.get(i)));
      }
    }
    return pages;
  }

  /** Finds the cheapest pages, from the end back. */
  private List<Leaf> leaves(Phrasing text) {
    int last = text.last();
    double[] breaking =
        IntStream.rangeClosed(0, last).mapToDouble(i -> i == 0 ? 0 : text.cost(i)).toArray();
    double[] least = new double[last + 1];
    Leaf[] best = new Leaf[last + 1];
    for (int from = last - 1; from >= 0; from--) {
      least[from] = Double.POSITIVE_INFINITY;
      for (int fold = furthest(text, from); fold > from; fold--) {
        int most = form == Form.TWO_LINES && fold < last ? furthest(text, fold) : fold;
        for (int to = fold; to <= most; to++) {
          int upper = text.width(from, fold);
          int lower = text.width(fold, to);
          double cost =
              least[to]
                  + PAGE_COST
                  + 1.5 * breaking[to]
                  + (upper + lower < SHORTEST ? 4 : 0)
                  + (to == fold
                      ? 0
                      : 0.5
                          + 0.7 * breaking[fold]
                          + (breaking[fold] > 0 && Math.min(upper, lower) < ORPHAN ? 2.5 : 0)
                          + 7 * Math.pow((double) (upper - lower) / columns, 2));
          if (cost < least[from]) {
            least[from] = cost;
            best[from] = new Leaf(from, fold, to);
          }
        }
      }
    }
    List<Leaf> leaves = new ArrayList<>();
    for (int from = 0; from < last; from = best[from].to()) {
      leaves.add(best[from]);
    }
    return leaves;
  }

  /** Returns the last break that a line from another can reach. */
  private int furthest(Phrasing text, int from) {
    int to = from + 1;
    while (to < text.last()
        && text.width(from, to + 1) <= columns
        && (form == Form.BLOCK || !text.isTyped(to))) {
      to++;
    }
    return to;
  }

  /** Returns for each break the fewest lines that the rest takes. */
  private int[] linesLeft(Phrasing text) {
    int[] left = new int[text.last() + 1];
    for (int from = text.last() - 1; from >= 0; from--) {
      left[from] = 1 + left[furthest(text, from)];
    }
    return left;
  }

  /**
   * Splits text into lines at the best breaks near some shares of its length; into fewer, if its
   * words run out.
   */
  private List<Leaf> shared(Phrasing text, double[] shares) {
    int[] left = linesLeft(text);
    List<Leaf> leaves = new ArrayList<>();
    int from = 0;
    for (int i = 0; i < shares.length && from + 1 < text.last(); i++) {
      int toCome = shares.length - i;
      double aim = shares[i] * text.offset(text.last());
      int to =
          IntStream.rangeClosed(from + 1, Math.min(text.last() - 1, furthest(text, from)))
              .boxed()
              .min(
                  Comparator.comparing((Integer each) -> Math.max(toCome, left[each]))
                      .thenComparingDouble(
                          each -> text.cost(each) + 0.4 * Math.abs(text.offset(each) - aim)))
              .orElseThrow();
      leaves.add(new Leaf(from, to, to));
      from = to;
    }
    leaves.add(new Leaf(from, text.last(), text.last()));
    return leaves;
  }
}
