package dev.toonreel.story.grammar;

import dev.toonreel.library.thing.Things;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.WordList;
import java.util.List;

/** Reads a noun with the words that go with it, and stops where another clause starts. */
record NominalReader(Cursor text, Tagger tagger, Clause clause) {
  /** Reads a link, and the noun that it governs if it has one. */
  Nominal linked() {
    String link = text.take().key();
    int next = text.next;
    // In "crawls in covered in mud", the first "in" has none.
    boolean describes =
        text.is(next, word -> word.is(Part.OPEN) && word.key().length() > 5)
            && text.ends(next, "ed")
            && !text.ends(next, "eed")
            && !text.isNoun(next + 1);
    return text.opensNominal(next) && !opensClause(next) && !describes
        ? read(link, text.words.size())
        : text.phrase(link, List.of());
  }

  Nominal read(String link, int limit) {
    int first = text.next;
    boolean pronoun =
        text.take().isPronoun()
            && !(text.is(first, Part.HER)
                && (text.isNoun(first + 1) || text.at(Part.NAME))
                && !isSeenDoing(first + 1));
    while (!pronoun && text.next < limit && continues(first, limit < text.words.size())) {
      text.next++;
    }
    return text.phrase(link, text.words.subList(first, text.next));
  }

  private boolean continues(int first, boolean subject) {
    int next = text.next;
    Lexeme before = text.words.get(next - 1);
    Lexeme word = text.words.get(next);
    if (before.is(Part.NAME)) {
      return false;
    } else if (before.isDeterminer()
        || before.is(Part.HER)
        || before.key().equals("of")
        || (before.is(Part.FILLER) && next - 1 > first)) {
      return word.isContent()
          || word.isDeterminer()
          || word.is(Part.NAME, Part.FILLER, Part.HER, Part.WISH)
          || (word.isIn(WordList.ALSO_NOUNS) && !before.is(Part.LINK));
    }
    return word.key().equals("of")
        ? text.opensNominal(next + 1)
        : (text.isNoun(next)
                && !opensClause(next)
                && !(word.isIn(WordList.RESULTS) && !text.isNoun(next + 1))
                && !(word.endsWith("ed")
                    && word.isListed()
                    && word.isInflected()
                    && Things.named(before.key()).isPresent()
                    && !subject))
            || (word.is(Part.NAME)
                && (subject || text.is(first, Lexeme::isDeterminer) || text.is(first, Part.HER)))
            || word.key().equals("can");
  }

  /** Tells whether a participle or "to" and a verb start here, after a first verb. */
  boolean opensClause(int index) {
    if (clause.verb.isEmpty()
        || index == 0
        || text.is(index - 1, Lexeme::isDeterminer)
        || text.is(index - 1, Part.HER)) {
      return false;
    } else if (text.is(index, "to")) {
      return text.isListed(index + 1)
          && !text.isInflected(index + 1)
          && !text.isNoun(index + 2)
          && (text.opensNominal(index + 2)
              || text.is(index + 2, WordList.SLIGHT)
              || tagger.isVerb(text.words, index + 1));
    }
    if (text.is(index, WordList.RESTING)
        && text.isListed(index)
        && text.is(index - 1, word -> word.is(Part.NAME) || word.isPronoun())) {
      return true;
    }
    boolean adjective =
        text.isNoun(index + 1)
            && (text.isManner(index - 1) || text.is(index - 1, "of") || text.is(index - 1, "with"));
    return text.ends(index, "ing")
        && (text.is(index, Part.WISH, Part.NOT)
            || (text.isListed(index)
                && text.isInflected(index)
                && !adjective
                && !(clause.hasVerb(WordList.BEFORE_GERUNDS) && !text.opensNominal(index + 1))));
  }

  private boolean isSeenDoing(int index) {
    return clause.hasVerb(WordList.PERCEIVING)
        && text.isListed(index)
        && !text.isInflected(index)
        && !text.is(index, Part.BODY)
        && Things.named(text.words.get(index).key()).isEmpty();
  }
}
