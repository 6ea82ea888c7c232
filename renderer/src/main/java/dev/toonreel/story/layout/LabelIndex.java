package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything in a script that looks like a label: where each stands, and what follows it. */
final class LabelIndex {
  /** A name's first lines settle what it is, so that time grows in line with a script's length. */
  static final int USES_WEIGHED = 12;

  /** A script's first rows show its habits. */
  private static final int ROWS_SAMPLED = 200;

  private static final Set<String> PAIRS = Words.row("labels", "pair");
  private static final Set<String> CROWDS = Words.row("labels", "all");
  private static final Set<String> CHORUSES = Words.row("labels", "chorus");
  private static final Pattern NO_NAME =
      Pattern.compile(
          "(?i)(?:.* )?(?:he|she|they|said|is|was|are|were|here's|this|that|for|with|at|to)(?: .*)?|(?:it|then|and|but|so|no|well|now|sure|end|the end|fin|continued)");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");

  /** A label in a row, with the words that it would say. */
  record Use(int row, Prefix label, Span words) {
    String key() {
      return label.key();
    }

    boolean talks() {
      return Tells.talks(words) || Tells.isQuoted(words);
    }
  }

  private final List<ScriptRow> rows;
  private final List<List<Prefix>> labels = new ArrayList<>();
  private final Map<String, List<Use>> uses = new LinkedHashMap<>();
  private final Map<String, Integer> wordCounts = new HashMap<>();
  private final Set<String> listed = new HashSet<>();

  /** The first row that opens a scene, or -1. */
  final int firstScene;

  final boolean hasHeaders;

  /** Whether it has the marks of the stage: a scene, an entrance or an exit. */
  final boolean isStaged;

  LabelIndex(List<ScriptRow> rows) {
    this.rows = rows;
    rows.stream()
        .filter(row -> row.is(Sort.CAST))
        .forEach(row -> listed.add(Namesakes.key(row.name())));
    IntStream.range(0, rows.size()).forEach(this::gather);
    firstScene =
        IntStream.range(0, rows.size())
            .filter(i -> row(i).is(Sort.SCENE) || HeaderWords.scene(row(i).text()).isPresent())
            .findFirst()
            .orElse(-1);
    hasHeaders = IntStream.range(0, rows.size()).anyMatch(i -> row(i).is(Sort.CAST) || heads(i));
    isStaged =
        firstScene >= 0
            || rows.stream().limit(ROWS_SAMPLED).anyMatch(row -> Tells.isCue(row.text()));
  }

  private void gather(int index) {
    ScriptRow row = row(index);
    boolean said = isUnderName(index);
    List<Prefix> found =
        HeaderWords.scene(row.text()).isPresent() && !row.is(Sort.CELL, Sort.NAMED)
            ? List.of()
            : Prefix.of(row).stream()
                .filter(label -> label.form() == Form.GIVEN || !Tells.isCue(label.name()))
                .filter(
                    label ->
                        label.isMarked()
                            || !said
                            || (label.isNameInCapitals() && !row(index - 1).opens()))
                .toList();
    labels.add(found);
    row.text()
        .all(WORD)
        .forEach(word -> wordCounts.merge(word.shape().toLowerCase(Locale.ROOT), 1, Integer::sum));
    for (Prefix label : found) {
      Span words = wordsOf(index, label);
      if (label.isMarked() || (!words.isEmpty() && isNameLike(label))) {
        uses.computeIfAbsent(label.key(), key -> new ArrayList<>())
            .add(new Use(index, label, words));
      }
    }
  }

  /** The line under a bare name is its speech, however short. */
  private boolean isUnderName(int index) {
    return index > 0
        && !row(index).opens()
        && !(row(index).is(Sort.ITEM) && row(index - 1).is(Sort.ITEM))
        && labels.get(index - 1).stream()
            .anyMatch(
                above ->
                    above.rest().isEmpty()
                        && (above.isMarked() || Tells.isCapitals(above.name()))
                        && HeaderWords.like(above.name()).isEmpty());
  }

  private boolean isNameLike(Prefix label) {
    Span name = label.name();
    boolean cased =
        switch (label.form()) {
          case DASH, QUOTE, TAG -> Tells.words(name).size() <= 3 && !Tells.isAside(name);
          default -> Tells.isTitled(name);
        };
    // A screenplay may have a UNIT 7 or a CLIENT, but no MUSIC.
    boolean header =
        HeaderWords.exact(name)
            .filter(each -> each != Header.NOTE || !label.isNameInCapitals())
            .isPresent();
    return lists(label.key())
        || (cased
            && !header
            && (!name.is(NO_NAME) || (label.isNameInCapitals() && label.key().matches("s?he")))
            && (!Tells.talks(name) || label.key().equals("me")))
        || (label.form() == Form.ALONE
            && Tells.words(name).size() == 1
            && Namesakes.isNarrator(label.key()));
  }

  /** Tells whether a label is the start of a sentence: "Mara looks at the sign:". */
  static boolean isSentence(Prefix label) {
    List<String> words = Tells.words(label.name());
    return words.size() > 1
        && !Tells.isTitled(label.name())
        && (words.stream().skip(1).anyMatch(word -> word.endsWith("s") && Tells.isDoing(word))
            || (label.name().is(NO_NAME) && !Epithets.isPerson(label.name())));
  }

  ScriptRow row(int index) {
    return rows.get(index);
  }

  /** Tells whether the next row is in the same paragraph. */
  boolean goesOn(int index) {
    return index + 1 < rows.size() && !row(index + 1).opens();
  }

  List<Prefix> labels(int index) {
    return labels.get(index);
  }

  /** Tells whether a row is a heading or a header. */
  boolean heads(int index) {
    return row(index).is(Sort.HEADING)
        || labels(index).stream()
            .anyMatch(label -> label.isMarked() && HeaderWords.exact(label.name()).isPresent());
  }

  /** Returns the key of each label, in the order in which they first stand. */
  Set<String> keys() {
    return uses.keySet();
  }

  List<Use> uses(String key) {
    return uses.getOrDefault(key, List.of());
  }

  Stream<Use> firstUses(String key) {
    return uses(key).stream().limit(USES_WEIGHED);
  }

  /** Returns the words after a label and its brackets, in its own row or below. */
  Span wordsOf(int index, Prefix label) {
    Span words = label.rest().after(Tells.BRACKETS);
    int end = Math.min(rows.size(), index + 4);
    for (int i = index + 1;
        words.isEmpty()
            && i < end
            && row(i).is(Sort.TEXT)
            && !(row(index).isStamped() && row(i).isStamped());
        i++) {
      words = row(i).text().after(Tells.BRACKETS);
    }
    return words;
  }

  /** Tells whether a name is in the cast list. */
  boolean lists(String key) {
    return listed.contains(key);
  }

  boolean isTogether(String key) {
    return !lists(key) && (isSeveral(key) || CHORUSES.contains(Words.bare(key)) || isFamily(key));
  }

  /** Tells whether a label cannot be one speaker's, as a Chorus or the Bears could. */
  static boolean isSeveral(String key) {
    return isPair(key) || CROWDS.contains(Words.bare(key));
  }

  /** "Bears" are Daddy Bear and Baby Bear. */
  private boolean isFamily(String key) {
    String kind = key.replaceFirst("s$", "");
    return key.endsWith("s")
        && Stream.concat(uses.keySet().stream(), listed.stream())
                .distinct()
                .filter(name -> Namesakes.isOfKind(name, kind))
                .count()
            > 1;
  }

  static boolean isPair(String key) {
    return PAIRS.contains(Words.bare(key))
        || key.matches("both (?:of )?\\S+")
        || key.equals("two")
        || key.equals("deux");
  }

  /** Tells whether a name stands anywhere but as a label. */
  boolean isMentioned(String key) {
    return wordCounts.getOrDefault(key.substring(key.lastIndexOf(' ') + 1), 0)
        > firstUses(key).mapToInt(Use::row).distinct().count();
  }

  /**
   * A word that is mostly a header, such as Hook, is a name if someone is called by it or it acts.
   */
  boolean isAddressed(String key) {
    Pattern named =
        Pattern.compile(
            "(?:, |[\\[(])(?=\\p{Lu})(?i:" + Pattern.quote(key) + ")(?:[.!?]| \\p{Ll}+s\\b)");
    return rows.stream().limit(2 * ROWS_SAMPLED).anyMatch(row -> row.text().has(named));
  }

  /** Returns the share of the rows, from 0 to 1, that have a label of some kind. */
  double share(Predicate<Prefix> kind) {
    return IntStream.range(0, Math.min(rows.size(), ROWS_SAMPLED))
        .filter(i -> !row(i).is(Sort.NOTE))
        .map(i -> labels(i).stream().anyMatch(kind) ? 1 : 0)
        .average()
        .orElse(0);
  }

  /** Counts the names in capitals that have a line to themselves, with words right below. */
  long namesAbove() {
    return IntStream.range(0, Math.min(rows.size(), ROWS_SAMPLED))
        .filter(
            i ->
                goesOn(i)
                    && row(i).opens()
                    && labels(i).stream().anyMatch(Prefix::isNameInCapitals)
                    && !heads(i + 1)
                    && labels(i + 1).stream().noneMatch(Prefix::isMarked))
        .count();
  }

  /** Tells whether a word of a name in the cast list starts so: "Emp", "Chamberlain". */
  boolean shortensListed(String key) {
    return key.length() > 2
        && listed.stream()
            .anyMatch(name -> (" " + name).contains(" " + key.replaceFirst(" \\d$", "")));
  }

  boolean hasCastList() {
    return listed.size() > 1;
  }
}
