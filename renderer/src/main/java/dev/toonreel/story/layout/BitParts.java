package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import java.util.List;
import java.util.Optional;

/**
 * Weighs a name with no colon that is no regular speaker's, by how it fits the writer's habits.
 *
 * @param strict takes every name in capitals above a line for a speaker, as Fountain does
 */
record BitParts(LabelIndex index, Regulars regulars, boolean strict) {
  boolean speaks(LabelIndex.Use use) {
    Prefix label = use.label();
    boolean header = HeaderWords.like(label.name()).isPresent() && !index.lists(use.key());
    if ((header && !strict && !isNamedLikeNote(use)) || isShoutedAction(label.name())) {
      return false;
    }
    return switch (label.form()) {
      case QUOTE -> beforeQuotes(use);
      case DASH, TAG ->
          !isInOpening(use) && !index.row(use.row()).is(Sort.HEADING) && beforeDash(use);
      case ALONE -> !isInOpening(use) && !index.row(use.row()).is(Sort.HEADING) && aboveWords(use);
      default -> !isInOpening(use) && asPrinted(use);
    };
  }

  /** A VAN ROARS BY is no one, whatever stands under it. */
  private static boolean isShoutedAction(Span name) {
    List<String> words = Tells.words(name);
    return words.size() > 2
        && words.get(0).matches("an?|the")
        && words.stream().skip(2).anyMatch(word -> word.endsWith("s") && Tells.isDoing(word));
  }

  private boolean isNamedLikeNote(LabelIndex.Use use) {
    return use.label().isNameInCapitals()
        && regulars.isUsual(Form.ALONE)
        && index.goesOn(use.row())
        && HeaderWords.like(use.label().name()).equals(Optional.of(Header.NOTE))
        && index.uses(use.key()).size() > 1
        && use.talks();
  }

  /** A title and what stands under it look like a name and its words. */
  private boolean isInOpening(LabelIndex.Use use) {
    return use.row() == 0
        || (use.row() < index.firstScene
            && (regulars.isEmpty() || use.row() < regulars.rows().first()));
  }

  private boolean isKnown(LabelIndex.Use use) {
    return index.lists(use.key()) || index.isMentioned(use.key()) || index.isTogether(use.key());
  }

  private boolean beforeQuotes(LabelIndex.Use use) {
    return !regulars.isEmpty()
        && isKnown(use)
        && Tells.words(use.label().name()).size() == 1
        && !use.label().brackets().isEmpty()
        && (Tells.isQuoted(use.words())
            || (!regulars.isPunctuated()
                && !regulars.uses(Form.ALONE)
                && !Tells.isAside(use.words())));
  }

  private boolean beforeDash(LabelIndex.Use use) {
    if (regulars.isUsual(use.label().form()) || (regulars.isEmpty() && knownBeforeDashes() > 1)) {
      return use.talks() || isKnown(use);
    }
    boolean dashed =
        regulars.isEmpty()
            && index.share(label -> label.form() == Form.DASH || label.form() == Form.TAG) >= 0.5;
    boolean amongSpeeches = !regulars.isEmpty() || index.share(Prefix::isMarked) > 0.25;
    return use.talks()
        && (dashed
            || (amongSpeeches && isKnown(use) && Tells.words(use.label().name()).size() < 3));
  }

  /**
   * Counts those who are named elsewhere too, and stand before a dash and words that are no action.
   */
  private long knownBeforeDashes() {
    return index.keys().stream()
        .limit(LabelIndex.USES_WEIGHED * 4)
        .filter(
            key ->
                !key.contains(" ")
                    && index
                        .firstUses(key)
                        .anyMatch(
                            use ->
                                use.label().form() == Form.DASH
                                    && use.row() > 0
                                    && isKnown(use)
                                    && !Tells.isAside(use.words())))
        .count();
  }

  private boolean aboveWords(LabelIndex.Use use) {
    boolean opens = index.row(use.row()).opens();
    boolean usual = regulars.isUsual(Form.ALONE);
    boolean known = isKnown(use);
    if (!Tells.isCapitals(use.label().name())) {
      return ((usual && !regulars.namesInCapitals()) || index.lists(use.key()))
          && opens
          && (use.talks() || known);
    } else if (strict) {
      return opens && index.goesOn(use.row());
    }
    boolean said =
        Tells.action(use.words(), regulars::has) == Likeness.NONE
            && (known || (usual && index.goesOn(use.row())));
    return (usual || index.firstScene >= 0 || known)
        && (use.talks() || !use.label().brackets().isEmpty() || said);
  }

  private boolean asPrinted(LabelIndex.Use use) {
    Prefix label = use.label();
    boolean usual = regulars.isUsual(label.form());
    if (!Tells.isCapitals(label.name())) {
      return usual
          && !regulars.namesInCapitals()
          && ((index.row(use.row()).opens() && (isKnown(use) || use.talks()))
              || (!label.rest().isEmpty()
                  && (index.shortensListed(use.key()) || index.isTogether(use.key()))));
    }
    boolean onlyForm =
        regulars.isEmpty()
            && label.form() == Form.DOT
            && (index.firstScene < 0
                || index.share(
                        each ->
                            each.form() == Form.DOT
                                && !each.rest().isEmpty()
                                && Tells.isCapitals(each.name()))
                    >= 0.4);
    return (usual || onlyForm || index.lists(use.key()))
        && (!label.rest().isEmpty() || isKnown(use) || index.goesOn(use.row()));
  }
}
