package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Span;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Those who surely speak, and the habits of the writer that their lines show. */
final class Regulars {
  /** In a printed play, at least this share of the rows start as "Ham. Words" does. */
  private static final double PRINTED_SHARE = 0.15;

  private final LabelIndex index;
  private final boolean isPrintedPlay;
  private final Set<String> names = new HashSet<>();
  private final Map<Form, Integer> forms = new EnumMap<>(Form.class);
  private final NavigableSet<Integer> rows = new TreeSet<>();
  private int punctuated;
  private int capitals;
  private int shouted;

  /** A name's first lines settle it for all its lines of the same form. */
  Regulars(LabelIndex index) {
    this.index = index;
    isPrintedPlay =
        (index.isStaged || index.hasCastList())
            && index.share(Regulars::isPrinted) > index.share(Prefix::isMarked) + PRINTED_SHARE;
    for (String key : index.keys()) {
      Set<Form> sure =
          index
              .firstUses(key)
              .filter(this::isSure)
              .map(use -> use.label().form())
              .collect(Collectors.toSet());
      index.uses(key).stream()
          .filter(use -> sure.contains(use.label().form()))
          .forEach(this::accept);
    }
  }

  private boolean isSure(LabelIndex.Use use) {
    Prefix label = use.label();
    String key = use.key();
    ScriptRow row = index.row(use.row());
    // "Well." and "Two  things" open sentences as well as speeches.
    boolean weak =
        label.form() == Form.QUOTE
            || ((label.form() == Form.DOT || label.form() == Form.RUN)
                && !Tells.isCapitals(label.name()));
    boolean listed = index.lists(key) && (label.isMarked() || label.form() == Form.DOT);
    if (row.is(Sort.CELL)) {
      return TableRows.isSpoken(label.name()) && Namesakes.isNarrator(key);
    } else if (label.form() == Form.GIVEN || (!weak && (listed || Namesakes.isNarrator(key)))) {
      return true;
    } else if (label.form() == Form.QUOTE
        || HeaderWords.like(label.name()).isPresent()
        || index.isTogether(key)
        || LabelIndex.isSentence(label)) {
      return false;
    }
    List<LabelIndex.Use> alike =
        index
            .firstUses(key)
            .filter(
                other ->
                    other.label().form() == label.form()
                        || (label.isMarked() && other.label().form() == Form.DASH))
            .toList();
    boolean printed = isPrintedPlay && isPrinted(label);
    boolean endsParagraph = label.form() == Form.DOT && label.rest().isEmpty() && !row.opens();
    if (printed && index.shortensListed(key)) {
      return true;
    } else if (weak && (alike.size() < (printed ? 2 : 3) || endsParagraph)) {
      return false;
    }
    return (row.isStamped() && label.form() != Form.DOT && !weak)
        || (alike.size() > 1 && speaks(label, alike));
  }

  private static boolean isPrinted(Prefix label) {
    return label.form() == Form.DOT && !label.rest().isEmpty() && Tells.isTitled(label.name());
  }

  private boolean speaks(Prefix label, List<LabelIndex.Use> alike) {
    return alike.stream().anyMatch(use -> use.talks() || !use.label().brackets().isEmpty())
        || (label.form() == Form.DASH
            && index.isMentioned(label.key())
            && !index.lists(label.key())
            && alike.stream().noneMatch(use -> Tells.isAside(use.words())))
        || (label.form() != Form.RUN
            && alike.stream().anyMatch(use -> Tells.endsSentence(use.words()))
            && !(label.isMarked() && standsAmongHeaders(label.key(), alike)));
  }

  private boolean standsAmongHeaders(String key, List<LabelIndex.Use> uses) {
    return uses.stream().allMatch(use -> use.row() > 0 && index.heads(use.row() - 1))
        && !index.isMentioned(key);
  }

  private void accept(LabelIndex.Use use) {
    names.add(use.key());
    if (rows.add(use.row())) {
      Span words = use.words();
      forms.merge(use.label().form(), 1, Integer::sum);
      punctuated +=
          Tells.endsSentence(words) || Tells.endsSentence(words.before(Tells.BRACKETED)) ? 1 : 0;
      capitals += Tells.isCapitals(use.label().name()) ? 1 : 0;
      shouted += Tells.isCapitals(words) ? 1 : 0;
    }
  }

  boolean has(String key) {
    return names.contains(key);
  }

  boolean isEmpty() {
    return rows.isEmpty();
  }

  /** Returns the rows in which they speak. */
  NavigableSet<Integer> rows() {
    return rows;
  }

  boolean uses(Form form) {
    return forms.containsKey(form);
  }

  boolean isUsual(Form form) {
    return forms.getOrDefault(form, 0) > 1;
  }

  /** Tells whether this writer puts every name in capitals. */
  boolean namesInCapitals() {
    return rows.size() > 1 && capitals == rows.size();
  }

  boolean speechInCapitals() {
    return 2 * shouted >= rows.size();
  }

  /** Tells whether this writer ends sentences with a stop. */
  boolean isPunctuated() {
    return !rows.isEmpty() && 3 * punctuated >= 2 * rows.size();
  }
}
