package dev.toonreel.story.grammar;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.Words;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where a clause's verb stands, among words that may as well be nouns. */
record VerbSpotter(Cursor text, Tagger tagger, Part joint) {
  /** "Waves goodbye" opens with a verb, but "Waves crash" and "Rain begins" do not. */
  boolean isFirst() {
    int first = text.next;
    if (text.is(first, Lexeme::isAuxiliary)) {
      return true;
    } else if (!text.is(first, Lexeme::isContent)
        || text.is(first + 1, Lexeme::isAuxiliary)
        || (text.is(first, word -> word.isPlural() && Things.named(word.key()).isPresent())
            && text.isListed(first + 1)
            && text.ends(first + 1, "ed")
            && !text.isManner(first + 1))
        || (text.is(first, Part.BODY) && text.isListed(first + 1) && text.ends(first + 1, "ing"))) {
      return false;
    }
    Lexeme word = text.words.get(first);
    // Notes leave out articles: "adjusts microphone", "pocketing phone".
    boolean clipped =
        (word.endsWith("s") || word.endsWith("ing"))
            && text.isNoun(first + 1)
            && first + 2 == text.words.size()
            && Things.named(word.key()).isEmpty()
            && Things.named(word.key() + " " + text.words.get(first + 1).key()).isEmpty()
            && Things.named(text.words.get(first + 1).key()).filter(Thing::portable).isPresent();
    if (!word.isListed()) {
      return word.isInflected()
          && !text.isManner(first)
          && (clipped || !text.isNoun(first + 1))
          && (clipped
              || joint != Part.THEN
              || text.opensDefinitely(first + 1)
              || word.endsWith("ing"))
          && isVerbAtAll(first);
    } else if (!text.isNoun(first + 1)) {
      return !text.isManner(first) || first + 1 < text.words.size() || word.endsWith("ing");
    }
    Set<String> beside = new HashSet<>(Words.stems(text.words.get(first + 1).key()));
    return text.book
            .deed(word.verb(), beside)
            .filter(meaning -> !meaning.needs().isEmpty())
            .isPresent()
        || (word.isInflected() && (clipped || joint != Part.THEN || !text.isListed(first + 1)));
  }

  /**
   * Returns the index of the verb that follows the subject; the number of words if there is none.
   */
  int afterSubject() {
    return text.at(Part.NAME) || text.is(text.next, word -> word.isPronoun() && !word.is(Part.HER))
        ? afterName()
        : afterNoun();
  }

  private int afterName() {
    int index = text.next + 1;
    // In "the two friends stroll in", the noun only tells more of the two.
    if (text.at(Part.BOTH, Part.EVERYONE)
        && text.is(index, Lexeme::isPlural)
        && (text.isListed(index + 1) || text.is(index + 1, Lexeme::isAuxiliary))) {
      index++;
    }
    while (text.is(index, Lexeme::isAdverb)
        || text.is(index, Part.FILLER, Part.EVERYONE, Part.BOTH)) {
      index++;
    }
    if (text.is(index, Lexeme::isAuxiliary) || text.isListed(index)) {
      return index;
    } else if (text.is(index, Lexeme::isContent)
        && !(text.isListed(index + 1) && text.isInflected(index + 1) && !text.isInflected(index))) {
      return text.isManner(index) ? text.words.size() : index;
    }
    return afterNoun();
  }

  private int afterNoun() {
    return IntStream.range(text.next + 1, text.words.size())
        .filter(this::followsNoun)
        .findFirst()
        .orElse(text.words.size());
  }

  private boolean followsNoun(int index) {
    Lexeme before = text.words.get(index - 1);
    if (before.isDeterminer()
        || before.is(Part.LINK, Part.HER)
        || (text.ends(index, "ed") && text.is(index + 1, Part.NAME) && text.isListed(index + 2))) {
      return false;
    }
    boolean adjective =
        text.isNoun(index + 1)
            && (text.ends(index, "ing") || text.ends(index, "ed"))
            && !before.is(Part.NAME);
    return text.is(index, Lexeme::isAuxiliary)
        || (!adjective
            && (text.isInflected(index)
                || ((before.isPlural()
                        || (before.isAdverb() && text.is(index - 2, Lexeme::isPlural)))
                    && text.isNoun(index)))
            && (text.isListed(index)
                ? !isHeadBeforeVerb(index)
                : endsSubject(index) || tagger.isVerb(text.words, index)));
  }

  /** In "the front steps creak", the first of two verbs is a noun. */
  private boolean isHeadBeforeVerb(int index) {
    return text.ends(index, "s")
        && !text.is(index - 1, Part.NAME)
        && (text.is(index + 1, Part.BE, Part.LEAD)
            || (text.isListed(index + 1)
                && !text.isInflected(index + 1)
                && !text.isNoun(index + 2)
                && !text.at(Part.INDEFINITE)
                && text.book.event(text.words.get(index + 1).key(), Set.of()).isPresent()));
  }

  /**
   * The model takes many a verb for a plural, but no noun has an object, and no plural follows "a".
   */
  private boolean endsSubject(int index) {
    return (text.is(index + 1, Lexeme::isDeterminer)
            || (text.at(Part.INDEFINITE) && text.ends(index, "s") && !text.isNoun(index + 1)))
        && isVerbAtAll(index);
  }

  private boolean isVerbAtAll(int index) {
    String key = text.words.get(index).key();
    return Stream.of(key, key.replaceFirst("^(?:un|re)(?=...)", ""))
        .distinct()
        .anyMatch(word -> !WordNet.VERBS.bases(word).isEmpty());
  }
}
