package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * Decides which labels are speakers by how they behave in the whole script: whether they are in the
 * cast list, how often and where they stand, and what follows them.
 */
final class Evidence {
  /** A label that scores no more is surely no one. */
  private static final int RULED_OUT = -4;

  /** After a name and its bracket, "it gets caught" is said, where "gets caught" is done. */
  private static final Pattern OWN_SUBJECT =
      Pattern.compile("(?i)(?:it|that|this|t?here|s?he|they|what)s?\\b");

  private static final Pattern NUMBERED = Pattern.compile("\\p{L}.* \\d");

  private static final Pattern GOES_ON = Pattern.compile("(?:and|is|are|has|who) ");
  private static final Pattern SIGN = Pattern.compile("[&+]");

  private final LabelIndex index;
  private final Regulars regulars;
  private final Map<String, Integer> scores = new HashMap<>();
  private final Map<Integer, Optional<Prefix>> decided = new HashMap<>();

  /** Weighs the rows; {@code strict} takes every name in capitals above a line for a speaker. */
  Evidence(List<ScriptRow> rows, boolean strict) {
    index = new LabelIndex(rows);
    regulars = new Regulars(index);
    BitParts bitParts = new BitParts(index, regulars, strict);
    ToIntFunction<LabelIndex.Use> score =
        use ->
            use.label().isMarked()
                ? ColonScore.of(index, regulars, use)
                : bitParts.speaks(use) ? 0 : ColonScore.NEVER;
    for (String key : index.keys()) {
      scores.put(
          key, regulars.has(key) ? 0 : index.firstUses(key).mapToInt(score).max().orElseThrow());
    }
  }

  /** Tells whether this writer ends sentences with a stop. */
  boolean isPunctuated() {
    return regulars.isPunctuated();
  }

  boolean isTogether(String key) {
    return index.isTogether(key);
  }

  private boolean isSomeone(String key) {
    return index.lists(key) || scores.getOrDefault(key, -1) >= 0;
  }

  /** Returns the names in a label, which are several if it joins those of speakers. */
  List<Span> names(Prefix label) {
    List<Span> parts = Namesakes.parts(label.name());
    Predicate<Span> known = part -> isSomeone(Namesakes.key(part));
    return parts.size() > 1
            && !index.lists(label.key())
            && (parts.stream().anyMatch(known)
                || parts.stream().allMatch(part -> part.is(NUMBERED)))
            && parts.stream()
                .allMatch(
                    known
                        .or(
                            part ->
                                (label.isMarked() || label.form() == Form.ALONE)
                                    && Tells.isTitled(part))
                        .or(
                            part ->
                                label.form() != Form.DOT
                                    && Tells.words(part).size() == 1
                                    && index.isMentioned(Namesakes.key(part))
                                    && label.name().has(SIGN)))
            && HeaderWords.exact(label.name()).isEmpty()
        ? parts
        : List.of(label.name());
  }

  List<Prefix> labels(int row) {
    return index.labels(row);
  }

  /** Returns the label of a row's speaker. */
  Optional<Prefix> speaker(int row) {
    return decided.computeIfAbsent(
        row, at -> labels(at).stream().filter(label -> speaks(at, label)).findFirst());
  }

  /** A speaker's name also starts directions, so each row's form must be that of a speech. */
  private boolean speaks(int at, Prefix label) {
    String key = label.key();
    if (index.row(at).is(Sort.CELL)) {
      return Namesakes.isNarrator(key);
    } else if (!isSomeone(key) && !isTogether(key) && names(label).size() == 1) {
      return false;
    }
    Span words = index.wordsOf(at, label);
    boolean usual = regulars.isUsual(label.form());
    boolean capitals = Tells.isCapitals(label.name());
    boolean namesAbove = regulars.uses(Form.ALONE);
    return label.isMarked()
        || isBesideProse(at, label)
        || (!words.isEmpty()
            && switch (label.form()) {
              case GIVEN, COLON, TAG -> true;
              case DOT, RUN ->
                  usual
                      ? capitals || !regulars.namesInCapitals()
                      : label.form() == Form.DOT
                          && capitals
                          && (!namesAbove || Namesakes.isNarrator(key));
              case ALONE ->
                  usual
                      || (!index.row(at).is(Sort.HEADING)
                          && (capitals || Tells.talks(words) || (at > 0 && index.goesOn(at))));
              case DASH ->
                  usual
                      || Tells.talks(words)
                      || Tells.isQuoted(words)
                      || !Tells.isAside(words)
                      || Tells.words(words).size() > 5;
              case QUOTE ->
                  Tells.isQuoted(words)
                      || (!namesAbove
                          && !isPunctuated()
                          && !words.opensWith(GOES_ON)
                          && (!Tells.isAside(words) || words.opensWith(OWN_SUBJECT)));
            });
  }

  /** Plays that set a name above verse set it beside prose, with a wide gap. */
  private boolean isBesideProse(int at, Prefix label) {
    return label.form() == Form.RUN
        && index.row(at).opens()
        && Tells.isCapitals(label.name())
        && label.rest().start() > label.name().end() + 1
        && Character.isUpperCase(label.rest().first());
  }

  /** Tells whether a label is surely no one, where the plain layout would give it a body. */
  boolean rulesOut(Prefix label) {
    return !index.lists(label.key())
        && (LabelIndex.isSeveral(label.key())
            || names(label).size() > 1
            || scores.getOrDefault(label.key(), 0) <= RULED_OUT);
  }
}
