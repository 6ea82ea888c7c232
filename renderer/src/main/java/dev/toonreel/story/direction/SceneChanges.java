package dev.toonreel.story.direction;

import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.stream.Stream;

/** Finds the sentences of directions that move the film to another place. */
record SceneChanges(PhraseBook book, Nouns nouns, Doers doers, FilmTerms terms, Headings headings) {
  /** Goes to a place that is all that a sentence names, and tells whether it did. */
  boolean set(Span sentence, List<Clause> clauses, List<Beat> beats) {
    if (clauses.isEmpty() || !clauses.stream().allMatch(this::isFragment)) {
      return false;
    }
    boolean opens =
        headings.place().isEmpty()
            && clauses.stream().allMatch(clause -> terms.find(clause).isEmpty())
            && !namesNoPlace(sentence);
    boolean surely =
        opens
            && Stream.concat(
                    clauses.get(0).subjects().stream(), clauses.get(0).linked(WordList.SET_IN))
                .anyMatch(part -> nouns.isHere(part) && !part.isBare());
    return (opens || isElsewhere(clauses.get(0))) && headings.setting(sentence, surely, beats);
  }

  /**
   * Goes to where a cut finds someone, as in "cut to me in the kitchen", and tells whether it did.
   */
  boolean cut(List<Clause> clauses, List<Beat> beats) {
    return clauses.stream()
            .limit(1)
            .anyMatch(
                first ->
                    terms.find(first).filter(term -> term.is(Sense.TRANSITION)).isPresent()
                        && first.linked("to").anyMatch(part -> !part.is(Part.OPEN)))
        && clauses.stream()
            .flatMap(clause -> clause.linked(WordList.FOUND_AT))
            .anyMatch(part -> headings.cutAway(part, beats));
  }

  private boolean isFragment(Clause clause) {
    return clause.verb().isEmpty()
        && doers.subjects(clause).isEmpty()
        && terms.find(clause).filter(term -> !term.is(Sense.TIME, Sense.WEATHER)).isEmpty();
  }

  /** The place is a fragment's first noun, or its second after a time of day. */
  private boolean isElsewhere(Clause clause) {
    return Stream.concat(
            clause.subjects().stream(),
            clause.parts().stream()
                .filter(part -> part.hasLink(WordList.SET_IN) || part.hasLink("on")))
        .limit(terms.find(clause).isPresent() ? 2 : 1)
        .anyMatch(
            part ->
                part.is(Part.OPEN)
                    && (!nouns.hasOwnPicture(part) || nouns.isHere(part) || !part.link().isEmpty())
                    && headings.isElsewhere(part.head().span(), !part.link().isEmpty()));
  }

  /** Neither a "station jingle" nor "pitch black" is a place. */
  boolean namesNoPlace(Span words) {
    String first =
        words.isEmpty() ? "" : Words.key(words.sentences().get(0).text()).replaceAll("\\W+$", "");
    String last = first.substring(first.lastIndexOf(' ') + 1);
    return book.cue(first).isPresent()
        || (!first.contains(",")
            && first.length() < 30
            && (book.has(WordList.MUSIC, last) || book.has(WordList.NOISES, last)));
  }
}
