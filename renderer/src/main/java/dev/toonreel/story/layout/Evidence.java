package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Decides which labels are speakers by how they behave in the whole script: whether they are in the
 * cast list, how often and where they stand, and what follows them.
 */
final class Evidence {
  private static final Set<String> CREDITS = Words.row("labels", "credit");
  private static final Set<String> PAIRS = Words.row("labels", "pair");
  private static final Set<String> CROWDS = Words.row("labels", "all");
  private static final Pattern NO_NAME =
      Pattern.compile(
          "(?i)(?:.* )?(?:he|she|they|said|is|was|are|were|here's|this|that|for|with|at|to)(?: .*)?|(?:it|then|and|but|so|no|well|now|sure|end|the end|fin|continued)");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");

  /** A label in a row, with the words that it would say. */
  private record Use(int row, Prefix label, Span words) {}

  private final List<ScriptRow> rows;
  private final boolean strict;
  private final List<List<Prefix>> labels = new ArrayList<>();
  private final Map<String, List<Use>> uses = new LinkedHashMap<>();
  private final Map<String, Integer> wordCounts = new HashMap<>();
  private final Set<String> listed = new HashSet<>();
  private final Set<String> speakers = new HashSet<>();
  private final Map<String, Integer> scores = new HashMap<>();
  private final Map<Form, Integer> forms = new EnumMap<>(Form.class);
  private final TreeSet<Integer> sureRows = new TreeSet<>();
  private final Map<Integer, Optional<Prefix>> decided = new HashMap<>();
  private final int firstScene;
  private final int firstHeader;
  private int punctuated;
  private int capitals;

  /** Weighs the rows; {@code strict} takes every name in capitals above a line for a speaker. */
  Evidence(List<ScriptRow> rows, boolean strict) {
    this.rows = rows;
    this.strict = strict;
    rows.stream()
        .filter(row -> row.is(Sort.CAST))
        .forEach(row -> listed.add(Namesakes.key(row.name())));
    for (int i = 0; i < rows.size(); i++) {
      gather(i, rows.get(i));
    }
    firstScene =
        first(i -> rows.get(i).is(Sort.SCENE) || HeaderWords.scene(rows.get(i).text()).isPresent());
    firstHeader =
        first(
            i ->
                rows.get(i).is(Sort.CAST, Sort.HEADING)
                    || labels.get(i).stream()
                        .anyMatch(
                            label ->
                                label.isMarked() && HeaderWords.exact(label.name()).isPresent()));
    uses.forEach(this::acceptSure);
    uses.forEach((key, all) -> scores.put(key, speakers.contains(key) ? 0 : score(key, all)));
    scores.forEach(
        (key, score) -> {
          if (score >= 0) {
            speakers.add(key);
          }
        });
  }

  private int first(IntPredicate test) {
    return IntStream.range(0, rows.size()).filter(test).findFirst().orElse(-1);
  }

  private void gather(int index, ScriptRow row) {
    // The line under a bare name is its speech, however short.
    boolean said =
        index > 0
            && !row.opens()
            && labels.get(index - 1).stream()
                .anyMatch(
                    above ->
                        above.rest().isEmpty()
                            && (above.isMarked() || Tells.isCapitals(above.name()))
                            && HeaderWords.like(above.name()).isEmpty());
    List<Prefix> found =
        HeaderWords.scene(row.text()).isPresent() && !row.is(Sort.CELL, Sort.NAMED)
            ? List.of()
            : Prefix.of(row).stream()
                .filter(label -> label.form() == Form.GIVEN || !Tells.isCue(label.name()))
                .filter(
                    label ->
                        label.isMarked()
                            || !said
                            || (label.form() == Form.ALONE
                                && Tells.isCapitals(label.name())
                                && !rows.get(index - 1).opens()))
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

  private Span wordsOf(int index, Prefix label) {
    Span words = label.rest().after(Tells.BRACKETS);
    for (int i = index + 1;
        words.isEmpty() && i < Math.min(rows.size(), index + 4) && rows.get(i).is(Sort.TEXT);
        i++) {
      words = rows.get(i).text().after(Tells.BRACKETS);
    }
    return words;
  }

  private boolean isNameLike(Prefix label) {
    Span name = label.name();
    boolean cased =
        switch (label.form()) {
          case DASH, QUOTE, TAG -> Tells.words(name).size() <= 3 && !Tells.isAside(name);
          default -> Tells.isTitled(name);
        };
    return listed.contains(label.key())
        || (cased
            && !name.is(NO_NAME)
            && (!Tells.talks(name) || label.key().equals("me"))
            && HeaderWords.exact(name).isEmpty())
        || (label.form() == Form.ALONE
            && Tells.words(name).size() == 1
            && Namesakes.isNarrator(label.key()));
  }

  private boolean isSure(String key, Use use, List<Use> all) {
    Prefix label = use.label();
    ScriptRow row = rows.get(use.row());
    boolean weak =
        label.form() == Form.QUOTE
            || ((label.form() == Form.DOT || label.form() == Form.RUN)
                && !Tells.isCapitals(label.name()));
    if (label.form() == Form.GIVEN
        || (!weak
            && !row.is(Sort.CELL)
            && ((listed.contains(key) && (label.isMarked() || label.form() == Form.DOT))
                || Namesakes.isNarrator(key)))) {
      return true;
    } else if (row.is(Sort.CELL)) {
      return TableRows.isSpoken(label.name()) && Namesakes.isNarrator(key);
    } else if (label.form() == Form.QUOTE
        || HeaderWords.like(label.name()).isPresent()
        || isTogether(key)) {
      return false;
    }
    List<Use> alike =
        all.stream()
            .limit(12)
            .filter(
                other ->
                    other.label().form() == label.form()
                        || (label.isMarked() && other.label().form() == Form.DASH))
            .toList();
    boolean stamped =
        row.time().filter(time -> time.end().isEmpty()).isPresent()
            && label.form() != Form.DOT
            && !weak;
    boolean prose =
        weak
            && (alike.size() < 3
                || (label.form() == Form.DOT && label.rest().isEmpty() && !row.opens()));
    boolean speaks =
        alike.stream()
                .anyMatch(
                    other ->
                        Tells.talks(other.words())
                            || Tells.isQuoted(other.words())
                            || !other.label().brackets().isEmpty())
            || (label.form() != Form.RUN
                && alike.stream().anyMatch(other -> Tells.endsSentence(other.words()))
                && (!label.isMarked() || !followsHeadings(alike)));
    return !prose && !isSentence(label) && (stamped || (alike.size() > 1 && speaks));
  }

  /** Tells whether a label only ever stands among the headers of a scene. */
  private boolean followsHeadings(List<Use> all) {
    return all.stream()
            .allMatch(
                use ->
                    use.row() > 0
                        && (rows.get(use.row() - 1).is(Sort.HEADING)
                            || labels.get(use.row() - 1).stream()
                                .anyMatch(
                                    above ->
                                        above.isMarked()
                                            && HeaderWords.exact(above.name()).isPresent())))
        && all.stream().noneMatch(use -> isMentioned(use.label().key(), all));
  }

  private static boolean isSentence(Prefix label) {
    List<String> words = Tells.words(label.name());
    return words.size() > 1
        && !Tells.isTitled(label.name())
        && (words.stream().skip(1).anyMatch(word -> word.endsWith("s") && Tells.isDoing(word))
            || label.name().is(NO_NAME));
  }

  /** A name's first lines settle it for all its lines of the same form. */
  private void acceptSure(String key, List<Use> all) {
    Set<Form> sure =
        all.stream()
            .limit(12)
            .filter(use -> isSure(key, use, all))
            .map(use -> use.label().form())
            .collect(Collectors.toSet());
    all.stream().filter(use -> sure.contains(use.label().form())).forEach(use -> accept(key, use));
  }

  private void accept(String key, Use use) {
    speakers.add(key);
    if (sureRows.add(use.row())) {
      forms.merge(use.label().form(), 1, Integer::sum);
      punctuated +=
          Tells.endsSentence(use.words()) || Tells.endsSentence(use.words().before(Tells.BRACKETED))
              ? 1
              : 0;
      capitals += Tells.isCapitals(use.label().name()) ? 1 : 0;
    }
  }

  /** Zero or more makes a speaker. */
  private int score(String key, List<Use> all) {
    return all.stream()
        .limit(12)
        .mapToInt(
            use ->
                use.label().isMarked() ? marked(key, use, all) : isImplied(key, use, all) ? 0 : -9)
        .max()
        .orElse(-9);
  }

  private int marked(String key, Use use, List<Use> all) {
    Prefix label = use.label();
    ScriptRow row = rows.get(use.row());
    Optional<Header> header = HeaderWords.like(label.name());
    boolean exact = HeaderWords.exact(label.name()).isPresent() && !key.matches("character \\d+");
    boolean talks =
        Tells.talks(use.words())
            || Tells.isQuoted(label.rest().isEmpty() ? use.words() : label.rest());
    boolean bracket =
        label.rest().opensWith(Tells.BRACKETED)
            || label.brackets().stream().anyMatch(each -> !Character.isDigit(each.first()));
    if (row.is(Sort.CELL)
        || isSentence(label)
        || (exact
            && (header.orElseThrow().compareTo(Header.PART) < 0 || !talks || !isAddressed(key)))) {
      return -9;
    } else if (header.isPresent()
        && !exact
        && !key.matches("character \\d+")
        && !(talks && header.get().compareTo(Header.PART) >= 0 && all.size() > 1)
        && !isAddressed(key)) {
      return -9;
    }
    boolean before = sureRows.isEmpty() ? use.row() < firstScene : use.row() < sureRows.first();
    boolean beside = sureRows.contains(use.row() - 1) || sureRows.contains(use.row() + 1);
    boolean apart =
        before
            && (use.row() < firstScene
                || (firstHeader >= 0
                    && !(beside && !rows.get(use.row() + 1).opens())
                    && !row.opens()));
    int score =
        (talks ? 2 : 0)
            + (bracket ? 2 : 0)
            + (isMentioned(key, all) ? 1 : 0)
            + (beside || (!before && sureRows.ceiling(use.row()) != null) ? 1 : 0);
    score += Tells.endsSentence(use.words()) ? 1 : isPunctuated() ? -1 : 0;
    score -= apart ? 3 : 0;
    score -=
        !before
                && sureRows.ceiling(use.row()) == null
                && row.opens()
                && !Tells.isTitled(label.name())
                && Tells.words(label.name()).size() > 1
                && isPunctuated()
            ? 3
            : 0;
    // Most captions have no name, and a colon in one is part of its words.
    score -=
        row.time().filter(time -> time.end().isPresent()).isPresent()
                && !Tells.isCapitals(label.name())
                && !isMentioned(key, all)
            ? 5
            : 0;
    score -=
        CREDITS.contains(Words.bare(key))
                && (before || !talks)
                && !(before && beside && Tells.endsSentence(use.words()) && row.opens())
            ? (Tells.endsSentence(use.words()) && !apart ? 1 : 4)
            : 0;
    score -=
        !sureRows.isEmpty() && use.row() > sureRows.last() && isSetOff(sureRows.last(), use.row())
            ? 4
            : 0;
    score -= usesCapitals() && !Tells.isCapitals(label.name()) ? 3 : 0;
    score -= !Tells.isTitled(label.name()) && Tells.words(label.name()).size() > 2 ? 2 : 0;
    score -=
        !Tells.isTitled(label.name())
                && Tells.words(label.name()).size() > 1
                && !isMentioned(key, all)
                && !talks
            ? 3
            : 0;
    score -=
        forms.getOrDefault(Form.COLON, 0) == 0
                && !Tells.isCapitals(label.name())
                && (!sureRows.isEmpty() || isRare())
            ? 4
            : 0;
    score -= !row.opens() && use.row() > 0 && Tells.hangs(rows.get(use.row() - 1).text()) ? 2 : 0;
    return score - (use.words().isEmpty() ? 2 : 0);
  }

  /** Tells whether a rule or a heading that opens no scene lies between two rows. */
  private boolean isSetOff(int above, int below) {
    for (int i = below - 1; i > above && i > below - 40; i--) {
      if (rows.get(i).is(Sort.RULE, Sort.HEADING)) {
        return HeaderWords.scene(rows.get(i).text()).isEmpty()
            && (rows.get(i).is(Sort.RULE) || rows.get(below).is(Sort.ITEM));
      }
    }
    return false;
  }

  private boolean isRare() {
    return 4
            * labels.stream()
                .limit(200)
                .filter(row -> row.stream().anyMatch(Prefix::isMarked))
                .count()
        < Math.min(200, rows.size()) + 1;
  }

  /** Weighs a name that stands once, with no colon. */
  private boolean isImplied(String key, Use use, List<Use> all) {
    Prefix label = use.label();
    ScriptRow row = rows.get(use.row());
    boolean usual = forms.getOrDefault(label.form(), 0) > 1;
    boolean talks = Tells.talks(use.words()) || Tells.isQuoted(use.words());
    boolean capital = Tells.isCapitals(label.name());
    boolean opening =
        use.row() == 0
            || (use.row() < firstScene && (sureRows.isEmpty() || use.row() < sureRows.first()));
    boolean known = listed.contains(key) || isMentioned(key, all) || isTogether(key);
    if (HeaderWords.like(label.name()).isPresent() && !listed.contains(key) && !strict) {
      return false;
    }
    return switch (label.form()) {
      case QUOTE ->
          !sureRows.isEmpty()
              && known
              && Tells.words(label.name()).size() == 1
              && !label.brackets().isEmpty()
              && Tells.isQuoted(use.words());
      case DASH, TAG ->
          !opening
              && (usual
                  ? talks || known
                  : talks
                      && (known || sureRows.isEmpty())
                      && (sureRows.isEmpty()
                          ? !isMostlyProse()
                          : Tells.words(label.name()).size() < 3));
      case ALONE ->
          !opening
              && !row.is(Sort.HEADING)
              && (capital
                  ? (strict
                      ? row.opens() && !rows.get(use.row() + 1).opens()
                      : (usual || firstScene >= 0 || known)
                          && (talks
                              || !label.brackets().isEmpty()
                              || (Tells.action(use.words(), speakers::contains) == Likeness.NONE
                                  && (known || (usual && !rows.get(use.row() + 1).opens())))))
                  : ((usual && capitals < sureRows.size()) || listed.contains(key))
                      && row.opens()
                      && (talks || known));
      default ->
          !opening
              && (capital
                  ? (usual
                          || listed.contains(key)
                          || (sureRows.isEmpty() && label.form() == Form.DOT && firstScene < 0))
                      && (!label.rest().isEmpty() || known || !rows.get(use.row() + 1).opens())
                  : usual && !usesCapitals() && row.opens() && (known || talks));
    };
  }

  private boolean isMostlyProse() {
    return 2
            * labels.stream()
                .limit(200)
                .filter(
                    row ->
                        row.stream()
                            .anyMatch(
                                label -> label.form() == Form.DASH || label.form() == Form.TAG))
                .count()
        < Math.min(200, rows.size());
  }

  private boolean isMentioned(String key, List<Use> all) {
    return wordCounts.getOrDefault(key.substring(key.lastIndexOf(' ') + 1), 0)
        > all.stream().limit(12).mapToInt(Use::row).distinct().count();
  }

  /**
   * A word that is mostly a header, such as Hook, is a name if someone is called by it or it acts.
   */
  private boolean isAddressed(String key) {
    Pattern named =
        Pattern.compile(
            "(?:, |[\\[(])(?=\\p{Lu})(?i:" + Pattern.quote(key) + ")(?:[.!?]| \\p{Ll}+s\\b)");
    return rows.stream().limit(400).anyMatch(row -> row.text().has(named));
  }

  private boolean usesCapitals() {
    return sureRows.size() > 1 && capitals == sureRows.size();
  }

  /** Tells whether this writer ends sentences with a stop. */
  boolean isPunctuated() {
    return !sureRows.isEmpty() && 3 * punctuated >= 2 * sureRows.size();
  }

  boolean isTogether(String key) {
    return !listed.contains(key) && (isPair(key) || CROWDS.contains(Words.bare(key)));
  }

  static boolean isPair(String key) {
    return PAIRS.contains(Words.bare(key)) || key.equals("two") || key.equals("deux");
  }

  /** Returns the names in a label, which are several if it joins those of speakers. */
  List<Span> names(Prefix label) {
    List<Span> parts = Namesakes.parts(label.name());
    Predicate<Span> known =
        part -> speakers.contains(Namesakes.key(part)) || listed.contains(Namesakes.key(part));
    return parts.size() > 1
            && !listed.contains(label.key())
            && parts.stream().anyMatch(known)
            && parts.stream().allMatch(known.or(Tells::isTitled))
            && HeaderWords.exact(label.name()).isEmpty()
        ? parts
        : List.of(label.name());
  }

  List<Prefix> labels(int row) {
    return labels.get(row);
  }

  /** Returns the label of a row's speaker. */
  Optional<Prefix> speaker(int row) {
    return decided.computeIfAbsent(
        row, index -> labels.get(index).stream().filter(label -> speaks(index, label)).findFirst());
  }

  private boolean speaks(int index, Prefix label) {
    String key = label.key();
    ScriptRow row = rows.get(index);
    if (row.is(Sort.CELL)
        ? !Namesakes.isNarrator(key)
        : !(speakers.contains(key)
            || isTogether(key)
            || names(label).size() > 1
            || listed.contains(key))) {
      return false;
    }
    Span words = wordsOf(index, label);
    boolean usual = forms.getOrDefault(label.form(), 0) > 1;
    return switch (label.form()) {
      case GIVEN, COLON -> true;
      case DOT, RUN ->
          !words.isEmpty()
              && (usual
                  ? Tells.isCapitals(label.name()) || !usesCapitals()
                  : label.form() == Form.DOT
                      && Tells.isCapitals(label.name())
                      && !forms.containsKey(Form.ALONE));
      case ALONE ->
          !words.isEmpty()
              && (usual
                  || (!row.is(Sort.HEADING)
                      && (!rows.get(index + 1).opens()
                          || Tells.talks(words)
                          || Tells.isCapitals(label.name()))
                      && (index > 0 || Tells.talks(words) || Tells.isCapitals(label.name()))));
      case DASH ->
          !words.isEmpty()
              && (Tells.talks(words)
                  || Tells.isQuoted(words)
                  || usual
                  || !Tells.isAside(words)
                  || Tells.words(words).size() > 5);
      case TAG -> !words.isEmpty();
      case QUOTE ->
          Tells.isQuoted(words)
              || (!forms.containsKey(Form.ALONE)
                  && !isPunctuated()
                  && !words.isEmpty()
                  && !Tells.isAside(words));
    };
  }

  /** Tells whether a label is surely no one, where the plain layout would give it a body. */
  boolean rulesOut(Prefix label) {
    return !listed.contains(label.key())
        && (isTogether(label.key())
            || names(label).size() > 1
            || scores.getOrDefault(label.key(), 0) <= -4);
  }
}
